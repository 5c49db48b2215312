--TEST--
A JVM that cannot start says why, leaves nothing, and is tried again
--EXTENSIONS--
pcntl
posix
--INI--
jnibridge.jvm=shared
--FILE--
<?php
require __DIR__ . '/shared.inc';

putenv('JAVA_TOOL_OPTIONS=-Xnonsense');
show(str_contains(thrown(common(...))->getMessage(), 'Unrecognized option: -Xnonsense'));
putenv('JAVA_TOOL_OPTIONS');
foreach (['-javaagent:/no/such.jar' => '/no/such.jar', '-Djava.system.class.loader=Missing' => 'Missing'] as $option => $cause) {
    $thrown = thrown(fn () => jnibridge_jvm_start([], [$option]));
    show([$thrown::class, str_contains($thrown->getMessage(), $cause), jnibridge_jvm_info()]);
}
show(eventually(fn () => jvm_files() === []));
show(common()->COUNTER->get());
?>
--EXPECT--
true
["JniBridge\\JniError",true,null]
["JniBridge\\JniError",true,null]
true
0
