<?php

declare(strict_types=1);

namespace LibraryApi;

use Closure;

$work = function (Closure $class): void {
    // Four pixels, encoded without loss: red, green, blue and #102030.
    $file = base64_decode('/woIEBBQXAgIAgEAeABLGIsVUlwf3GSkSCiMGXyweABR/Npg7T/b4r+f5gI=');
    $direct = fn (string $bytes) => $class('java.nio.ByteBuffer')->allocateDirect(strlen($bytes))->put($bytes);
    $decoder = $class('org.jpeg.jpegxl.wrapper.Decoder');
    $formats = $class('org.jpeg.jpegxl.wrapper.PixelFormat');

    $header = $decoder->decodeInfo($direct($file));
    report('header', $header->status, $header->width, $header->height, $header->alphaBits);
    // This version gives no public way to the pixels.
    $image = $decoder->decode($direct($file), $formats->valueOf('RGBA_8888'));
    report('decoded', jnibridge_instance_of($image, $class('org.jpeg.jpegxl.wrapper.ImageData')));
    report('formats', $formats->values());
    report('cut short', $decoder->decodeInfo($direct(substr($file, 0, 3)))->status);
    report_failure('not JPEG XL', fn () => $decoder->decode($direct('some other format'), $formats->RGB_888));
};

return new Job('jxl_jni', [debian_jar('org.jpeg.jpegxl')], $work, loadedByCaller: true);
