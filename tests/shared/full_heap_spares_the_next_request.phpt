--TEST--
A request that fills the heap gets an OutOfMemoryError, and a JVM whose heap stays full is replaced
--EXTENSIONS--
pcntl
posix
--INI--
jnibridge.jvm=shared
--FILE--
<?php
require __DIR__ . '/shared.inc';

$settings = ['jnibridge.jvm_options' => '-Xmx24m'];
$pid = fn () => (int) request('echo jvm_pid();', $settings);
$first = $pid();

echo request('common(); show_java_thrown(function () {
    for ($kept = []; true; $kept[] = java("byte[]")->new(100_000)) {
    }
});', $settings);
show($pid() === $first);

echo request('echo thrown(fn () => common()->hoard()) ? "thrown\n" : "";', $settings);
echo request('common(); show(count(java("byte[]")->new(5_000_000)));', $settings);
show([$pid() !== $first, eventually(fn () => !is_running($first))]);
?>
--EXPECT--
java.lang.OutOfMemoryError
true
thrown
5000000
[true,true]
