<?php

declare(strict_types=1);

namespace LibraryApi;

use Closure;

$work = function (Closure $class): void {
    $turbo = fn (string $name) => $class("org.libjpegturbo.turbojpeg.$name");
    $tj = $turbo('TJ');
    $compressor = $turbo('TJCompressor')->new();
    $compressor->setSourceImage(str_repeat("\x10\x40\x70", 48 * 32), 0, 0, 48, 0, 32, $tj->PF_RGB);
    $compressor->setSubsamp($tj->SAMP_444);
    $compressor->setJPEGQuality(95);
    $jpeg = $compressor->compress($tj->FLAG_ACCURATEDCT)->slice(0, $compressor->getCompressedSize());
    $compressor->close();
    report('signature', bin2hex(substr($jpeg, 0, 3)));

    $decompressor = $turbo('TJDecompressor')->new($jpeg);
    report('header', $decompressor->getWidth(), $decompressor->getHeight(), $decompressor->getSubsamp());
    $pixels = $decompressor->decompress(24, 0, 16, $tj->PF_BGR, 0);
    report('half size, as BGR', count($pixels), bin2hex($pixels->slice(0, 3)));
    report('scaling factors', count($tj->getScalingFactors()), $tj->getScalingFactors()[0]->getScaled(48));
    $planes = $decompressor->decompressToYUV(48, 4, 32, 0);
    report('planes', $planes->getSize(), $planes->getStrides());
    $decompressor->close();

    $error = failure(fn () => $turbo('TJDecompressor')->new('no picture'));
    report('not JPEG', $error->javaClass, $error->getMessage(), $error->throwable->getErrorCode() === $tj->ERR_FATAL);
    report_failure('no such format', fn () => $tj->getPixelSize(99));
};

// The C library holds the JNI functions. On a JVM, the jar asks for it by the link in libturbojpeg0-dev.
return new Job('libturbojpeg.so.0', [debian_jar('turbojpeg')], $work);
