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

$settings = [
    'Unrecognized option: -Xnonsense' => 'putenv("JAVA_TOOL_OPTIONS=-Xnonsense");',
    '/no/such.jar' => 'jnibridge_jvm_start([], ["-javaagent:/no/such.jar"]);',
    'Missing' => 'jnibridge_jvm_start([], ["-Djava.system.class.loader=Missing"]);',
];
foreach ($settings as $cause => $code) {
    $said = request("$code show_thrown(common(...)); show_thrown(common(...));");
    show([substr_count($said, 'JniBridge\JniError: The JVM failed to start'), str_contains($said, $cause)]);
}
show(eventually(fn () => jvm_files() === []));

show([thrown(fn () => jnibridge_jvm_start([], ['-Xmx1k']))::class, jnibridge_jvm_info()]);
show(common()->COUNTER->get());
?>
--EXPECT--
[2,true]
[2,true]
[2,true]
true
["ValueError",null]
0
