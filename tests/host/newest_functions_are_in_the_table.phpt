--TEST--
IsVirtualThread and GetStringUTFLengthAsLong stand where JNI 21 and 24 put them
--FILE--
<?php

require __DIR__ . '/host.inc';

jnibridge_declare('class Newest {
    static native boolean isVirtualThread(Object object);
    static native long utfLength(String text);
}');
jnibridge_load_library(fixture_library('host_newest'));
$newest = jnibridge_class('Newest');
var_dump($newest->isVirtualThread(null), $newest->isVirtualThread($newest), $newest->utfLength("a\0é😂"));
echo thrown(fn () => $newest->utfLength(null))::class, "\n";
--EXPECT--
bool(false)
bool(false)
int(11)
JniBridge\JniError
