--TEST--
lz4 compresses and decompresses, through eight parameters
--FILE--
<?php
require __DIR__ . '/libraries.inc';

$lz4 = hosted('lz4-java', 'lz4-java', 'net.jpountz.lz4.LZ4JNI');

$size = $lz4->LZ4_compress_limitedOutput(TEXT, null, 0, 36, $packed = bytes(64), null, 0, 64);
show($size, $lz4->LZ4_decompress_safe($packed, null, 0, $size, $out = bytes(36), null, 0, 36), (string) $out);
?>
--EXPECT--
[13,36,"abcabcabcabcabcabcabcabcabcabcabcabc"]
