--TEST--
Native code never writes into a PHP string
--FILE--
<?php
require __DIR__ . '/libraries.inc';

$lz4 = hosted('lz4-java', 'lz4-java', 'net.jpountz.lz4.LZ4JNI');

$lz4->LZ4_compress_limitedOutput(TEXT, null, 0, 36, $target = str_repeat('x', 64), null, 0, 64);
show(count_chars($target, 3));
?>
--EXPECT--
["x"]
