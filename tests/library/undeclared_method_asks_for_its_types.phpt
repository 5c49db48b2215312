--TEST--
A method that is only an exported symbol asks for a jar or a declaration, and either then serves
--FILE--
<?php
require __DIR__ . '/libraries.inc';

jnibridge_load_library('lz4-java');
$hash = jnibridge_class('net.jpountz.xxhash.XXHashJNI');
$lz4 = jnibridge_class('net.jpountz.lz4.LZ4JNI');
show_thrown(fn () => $hash->XXH32('hello', 0, 5, 0));

jnibridge_declare('class net.jpountz.xxhash.XXHashJNI { static native int XXH32(byte[], int, int, int); }');
show($hash->XXH32('hello', 0, 5, 0));
jnibridge_load_library('lz4-java', [debian_jar('lz4-java')]);
show($lz4->LZ4_compressBound(36));
?>
--EXPECT--
JniBridge\LinkError: net.jpountz.xxhash.XXHashJNI has no static method XXH32; a library exports it, but a symbol does not give its types: pass the library's jar to jnibridge_load_library(), or declare the method with jnibridge_declare()
[-83855367]
[52]
