<?php

declare(strict_types=1);

namespace LibraryApi;

use Closure;

$work = function (Closure $class): void {
    $luben = fn (string $name) => $class("com.github.luben.zstd.$name");
    $zstd = $luben('Zstd');
    $packed = $zstd->compress(PROSE, 19);
    report('frame', bin2hex($packed->slice(0, 4)), $zstd->decompressedSize($packed));
    report('text', $zstd->decompress($packed, strlen(PROSE)));

    $compressor = $luben('ZstdCompressCtx')->new()->setLevel(5)->setChecksum(true);
    $compressor->loadDict($luben('ZstdDictCompress')->new(PROSE, 5));
    $tiny = $compressor->compress(PROSE);
    $compressor->close();
    $unpacked = $zstd->decompress($tiny, $luben('ZstdDictDecompress')->new(PROSE), strlen(PROSE));
    report('with a dictionary', count($tiny) < count($packed), (string) $unpacked === PROSE);

    $output = $luben('ZstdOutputStream')->new($sink = $class('java.io.ByteArrayOutputStream')->new(), 3);
    array_map(fn (string $part) => $output->write($part), str_split(PROSE, 20));
    $output->close();
    $input = $luben('ZstdInputStream')->new($class('java.io.ByteArrayInputStream')->new($sink->toByteArray()));
    report('stream', $input->readAllBytes());
    $input->close();

    $error = failure(fn () => $zstd->decompress('this is no frame', 100));
    report('damaged', $error->javaClass, $error->getMessage(), $error->throwable->getErrorCode());
};

return new Job('zstd-jni', [debian_jar('zstd-jni')], $work);
