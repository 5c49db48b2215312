--TEST--
A JVM with an empty class path starts when it is to archive its classes
--SKIPIF--
<?php

if (jnibridge_jvm_class('java.lang.Runtime')->version()->feature() < 19) {
    die('skip only on JDK 19 and later');
}
?>
--FILE--
<?php
require __DIR__ . '/jvm.inc';

$archive = temporary_folder() . '/classes.jsa';
show_php("jnibridge_jvm_start([], ['-Xlog:disable', '-XX:+AutoCreateSharedArchive', '-XX:SharedArchiveFile=$archive']);
    show(java('java.lang.Math')->max(6, 7));");
?>
--EXPECT--
7
