--TEST--
A damaged class file is a FormatException that gives the offset
--FILE--
<?php
require __DIR__ . '/../support/helpers.inc';
require __DIR__ . '/assembler.inc';

foreach (
    [
        '',
        "\xEF\xBB\xBF" . class_bytes(),
        class_bytes() . "\n",
        class_bytes(version: 44),
        class_bytes(name: 'a//b'),
        class_bytes(name: 'a/long/name/with.dot'),
        class_bytes(name: "a\xff"),
        class_bytes(descriptor: '(V)V'),
        class_bytes(constants: ["\2"]),
        class_bytes(constants: ["\5\0\0\0\0\0\0\0\0"]),
        class_bytes(constants: ["\x08\0\x63"]),
        class_bytes(code: ''),
        class_bytes(code: "\xcb"),
        class_bytes(code: "\x11\0"),
        class_bytes(code: "\xa7\0\3"),
        class_bytes(code: "\xb2\0\2"),
        class_bytes(code: "\xc4\0\0\0"),
        class_bytes(code: "\xaa\0\0\0" . pack('N3', 0, 0x80000000, 0x7fffffff)),
    ] as $bytes
) {
    echo thrown(fn () => jnibridge_class_file($bytes))->getMessage(), "\n";
}

$sample = file_get_contents(fixture_classes('class_file') . '/sample/Sample.class');
$isRefused = fn (string $bytes) => thrown(fn () => jnibridge_class_file($bytes)) instanceof JniBridge\FormatException;
$cuts = array_filter(range(0, strlen($sample) - 1), fn ($length) => $isRefused(substr($sample, 0, $length)));
echo count($cuts) === strlen($sample) ? 'every' : 'not every', " shortened copy is refused\n";

$changed = fn (int $at) => substr_replace($sample, ~$sample[$at], $at, 1);
$changes = array_filter(range(0, strlen($sample) - 1), fn ($at) => $isRefused($changed($at)));
echo count($changes) > strlen($sample) / 2 ? 'most' : 'few', " changed bytes are noticed\n";
?>
--EXPECT--
Bad class file at offset 0: it does not start with CA FE BA BE
Bad class file at offset 0: it does not start with CA FE BA BE
Bad class file at offset 99: bytes follow the end of the class
Bad class file at offset 6: there is no version 44
Bad class file at offset 17: constant #2 refers to the wrong kind of constant, or to a malformed name or descriptor
Bad class file at offset 33: constant #2 refers to the wrong kind of constant, or to a malformed name or descriptor
Bad class file at offset 10: constant #1 is not modified UTF-8
Bad class file at offset 75: m has a malformed descriptor
Bad class file at offset 58: constant #8 has the unknown tag 2
Bad class file at offset 58: the last constant needs two indices
Bad class file at offset 58: constant #8 refers to the wrong kind of constant, or to a malformed name or descriptor
Bad class file at offset 78: the code of m has an impossible length
Bad class file at offset 92: there is no opcode 203
Bad class file at offset 92: sipush has bad operands
Bad class file at offset 92: goto has bad operands
Bad class file at offset 92: getstatic has bad operands
Bad class file at offset 92: wide has bad operands
Bad class file at offset 92: tableswitch has bad operands
every shortened copy is refused
most changed bytes are noticed
