<?php

declare(strict_types=1);

namespace LibraryApi;

use Closure;

$work = function (Closure $class): void {
    $factory = $class('net.jpountz.lz4.LZ4Factory')->nativeInstance();
    report('factory', $factory);
    foreach (['fast' => $factory->fastCompressor(), 'high' => $factory->highCompressor(9)] as $name => $compressor) {
        $packed = $compressor->compress(PROSE);
        $unpacked = $factory->fastDecompressor()->decompress($packed, strlen(PROSE));
        report($name, count($packed) < strlen(PROSE), (string) $unpacked === PROSE);
    }

    $hashes = $class('net.jpountz.xxhash.XXHashFactory')->nativeInstance();
    $running = $hashes->newStreamingHash32(7);
    $running->update(PROSE, 0, 10);
    $running->update(PROSE, 10, strlen(PROSE) - 10);
    report('hashes', $running->getValue(), $hashes->hash32()->hash(PROSE, 0, strlen(PROSE), 7));

    $sink = $class('java.io.ByteArrayOutputStream')->new();
    $output = $class('net.jpountz.lz4.LZ4BlockOutputStream')->new($sink, 64, $factory->fastCompressor());
    $output->write(PROSE);
    $output->close();
    $source = $class('java.io.ByteArrayInputStream')->new($sink->toByteArray());
    report('stream', $class('net.jpountz.lz4.LZ4BlockInputStream')->new($source)->readAllBytes());

    report('damaged', failure(fn () => $factory->safeDecompressor()->decompress("\xff\xff\xff", 100))->javaClass);
    report_failure('negative length', fn () => $factory->fastCompressor()->maxCompressedLength(-1));
};

return new Job('lz4-java', [debian_jar('lz4-java')], $work);
