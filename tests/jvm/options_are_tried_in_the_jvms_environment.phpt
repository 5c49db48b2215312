--TEST--
Options are tried with JAVA_TOOL_OPTIONS, and without JDK_JAVA_OPTIONS, which only the java command reads
--FILE--
<?php
require __DIR__ . '/jvm.inc';

$code = 'show(get_debug_type(thrown(fn () => jnibridge_jvm_start([], ["-Xms32m"]))));';
show_php($code, [], ['JDK_JAVA_OPTIONS' => '-XX:+UseG1GC']);
show_php($code, [], ['JAVA_TOOL_OPTIONS' => '-Xmx16m']);
?>
--EXPECT--
"null"
"ValueError"
