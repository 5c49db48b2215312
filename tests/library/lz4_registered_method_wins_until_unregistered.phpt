--TEST--
A registered method wins until it is unregistered
--FILE--
<?php
require __DIR__ . '/libraries.inc';

$lz4 = hosted('lz4-java', 'lz4-java', 'net.jpountz.lz4.LZ4JNI');

show($lz4->LZ4_compressBound(36));
jnibridge_register_natives($lz4, ['LZ4_compressBound(I)I' => fn () => 7]);
show($lz4->LZ4_compressBound(36));
jnibridge_unregister_natives($lz4);
show($lz4->LZ4_compressBound(36));
?>
--EXPECT--
[52]
[7]
[52]
