<?php

/** Compresses a file, and restores it, with zstd-jni's unmodified jar and library. Usage: php zstd.php [FILE] */

declare(strict_types=1);

use Jni\com\github\luben\zstd\Zstd;

jnibridge_load_library('zstd-jni', ['/usr/share/java/zstd-jni.jar']);

$data = (string) file_get_contents($argv[1] ?? __FILE__);
foreach ([1, 19] as $level) {
    $packed = Zstd::compress($data, $level);
    $verdict = (string) Zstd::decompress($packed, strlen($data)) === $data ? 'restored' : 'NOT restored';
    printf("level %d: %d bytes to %d, and %s\n", $level, strlen($data), count($packed), $verdict);
}
