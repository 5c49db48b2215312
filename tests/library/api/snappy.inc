<?php

declare(strict_types=1);

namespace LibraryApi;

use Closure;

$work = function (Closure $class): void {
    $snappy = $class('org.xerial.snappy.Snappy');
    $packed = $snappy->compress(PROSE);
    report('size', count($packed) < strlen(PROSE), $snappy->uncompressedLength($packed));
    report('text', $snappy->uncompressString($packed));
    report('numbers', $snappy->uncompressIntArray($snappy->compress($class('int[]')->new([3, -1, 4]))));

    $buffers = $class('java.nio.ByteBuffer');
    [$plain, $small, $again] = array_map(fn () => $buffers->allocateDirect(256), range(1, 3));
    $plain->put(PROSE)->flip();
    $snappy->compress($plain, $small);
    report('direct buffers', $snappy->uncompress($small, $again), $again->equals($plain));

    $sink = $class('java.io.ByteArrayOutputStream')->new();
    $output = $class('org.xerial.snappy.SnappyOutputStream')->new($sink);
    $output->write($class('byte[]')->new(PROSE));
    $output->close();
    $source = $class('java.io.ByteArrayInputStream')->new($sink->toByteArray());
    report('stream', $class('org.xerial.snappy.SnappyInputStream')->new($source)->readAllBytes());

    report('valid', $snappy->isValidCompressedBuffer($packed), $snappy->isValidCompressedBuffer("\x09rubbish"));
    report_failure('damaged', fn () => $snappy->uncompress("\x09rubbish"));
};

return new Job('snappyjava', [debian_jar('snappy-java')], $work);
