--TEST--
lz4 hashes, with no JVM in the process
--FILE--
<?php
require __DIR__ . '/libraries.inc';

$hash = hosted('lz4-java', 'lz4-java', 'net.jpountz.xxhash.XXHashJNI');
$hash->init();
var_dump($hash->XXH32('hello', 0, 5, 0));
var_dump(jnibridge_call('net/jpountz/xxhash/XXHashJNI', 'XXH64([BIIJ)J', 'hello', 0, 5, 0));
var_dump(str_contains(file_get_contents('/proc/self/maps'), 'libjvm'));
?>
--EXPECT--
int(-83855367)
int(2794345569481354659)
bool(false)
