<?php

/** Compresses a file, and restores it, with zstd-jni's unmodified library. Usage: php zstd.php [FILE] */

declare(strict_types=1);

use JniBridge\JavaArray;
use JniBridge\JavaObject;

/** Does what the class's Java constructor would, and frees the native context along with the object. */
function context(string $class): JavaObject
{
    $context = jnibridge_alloc("com.github.luben.zstd.$class");
    $context->init();
    jnibridge_auto_close($context, $context, 'free');
    return $context;
}

/** The filled part of a buffer, given the result of the call that filled it. */
function filled(JavaArray $buffer, int $result): string
{
    $zstd = jnibridge_class('com.github.luben.zstd.Zstd');
    if ($zstd->isError($result)) {
        throw new RuntimeException($zstd->getErrorName($result));
    }
    return $buffer->slice(0, $result);
}

function compress(string $data, int $level): string
{
    $room = jnibridge_class('com.github.luben.zstd.Zstd')->compressBound(strlen($data));
    $buffer = jnibridge_class('byte[]')->new($room);
    $context = context('ZstdCompressCtx');
    $context->setLevel0($level);
    return filled($buffer, $context->compressByteArray0($buffer, 0, $room, $data, 0, strlen($data)));
}

function decompress(string $packed): string
{
    $size = jnibridge_class('com.github.luben.zstd.Zstd')->decompressedSize0($packed, 0, strlen($packed), false);
    $buffer = jnibridge_class('byte[]')->new($size);
    $context = context('ZstdDecompressCtx');
    return filled($buffer, $context->decompressByteArray0($buffer, 0, $size, $packed, 0, strlen($packed)));
}

jnibridge_load_library('zstd-jni', ['/usr/share/java/zstd-jni.jar']);

$data = (string) file_get_contents($argv[1] ?? __FILE__);
foreach ([1, 19] as $level) {
    $packed = compress($data, $level);
    $verdict = decompress($packed) === $data ? 'restored' : 'NOT restored';
    printf("level %d: %d bytes to %d, and %s\n", $level, strlen($data), strlen($packed), $verdict);
}
