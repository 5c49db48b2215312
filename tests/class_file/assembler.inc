<?php

/** Makes class files that no compiler would. */

declare(strict_types=1);

function utf8_constant(string $text): string
{
    return "\1" . pack('n', strlen($text)) . $text;
}

/** A class with one static method. `$constants` come after the seven that it needs, so the first is #8. */
function class_bytes(
    string $name = 'Old',
    int $version = 52,
    string $code = "\xb1",
    string $descriptor = '()V',
    array $constants = [],
): string {
    $pool = [
        utf8_constant($name), "\7\0\1", utf8_constant('java/lang/Object'), "\7\0\3",
        utf8_constant('m'), utf8_constant($descriptor), utf8_constant('Code'), ...$constants,
    ];
    $body = pack('nnN', 1, 300, strlen($code)) . $code . pack('nn', 0, 0);
    return pack('Nnnn', 0xCAFEBABE, 0, $version, count($pool) + 1) . implode($pool) . pack('n*', 0x21, 2, 4, 0, 0, 1)
        . pack('n*', 8, 5, 6, 1, 7) . pack('N', strlen($body)) . $body . pack('n', 0);
}
