--TEST--
An int that does not fit its parameter is a ValueError
--FILE--
<?php
require __DIR__ . '/libraries.inc';

$lz4 = hosted('lz4-java', 'lz4-java', 'net.jpountz.lz4.LZ4JNI');

echo thrown(fn () => $lz4->LZ4_compressBound(1 << 40))::class;
?>
--EXPECT--
ValueError
