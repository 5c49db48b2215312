--TEST--
JDK_JAVA_OPTIONS, which only the java command reads, does not get good options refused
--FILE--
<?php
require __DIR__ . '/jvm.inc';

$code = 'jnibridge_jvm_start([], ["-Xms32m"]); show(array_slice(jnibridge_jvm_info()["options"], -1));';
show_php($code, [], ['JDK_JAVA_OPTIONS' => '-XX:+UseG1GC']);
?>
--EXPECT--
["-Xms32m"]
