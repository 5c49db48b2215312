--TEST--
zstd keeps its pointer in a field
--FILE--
<?php
require __DIR__ . '/libraries.inc';

$zstd = hosted('zstd-jni', 'zstd-jni', 'com.github.luben.zstd.Zstd');
$packer = jnibridge_alloc('com.github.luben.zstd.ZstdCompressCtx');
$packer->init();
$packer->setLevel0(3);
$size = $packer->compressByteArray0($packed = bytes(99), 0, 99, TEXT, 0, 36);
$unpacker = jnibridge_alloc('com.github.luben.zstd.ZstdDecompressCtx');
$unpacker->init();
$length = $unpacker->decompressByteArray0($out = bytes(36), 0, 36, $packed, 0, $size);
$code = $unpacker->decompressByteArray0(bytes(36), 0, 36, 'garbage-garbage', 0, 15);
show($size, $length, (string) $out, $zstd->getErrorName($code));
$packer->free();
$unpacker->free();
?>
--EXPECT--
[18,36,"abcabcabcabcabcabcabcabcabcabcabcabc","Unknown frame descriptor"]
