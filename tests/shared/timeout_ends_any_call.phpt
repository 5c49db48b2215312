--TEST--
max_execution_time ends a call that ignores interrupts, and the JVM is rid of its thread and monitor
--EXTENSIONS--
pcntl
posix
--INI--
jnibridge.jvm=shared
--FILE--
<?php
require __DIR__ . '/shared.inc';

$jvm = jvm_pid();
echo request('common(); set_time_limit(1); common()->spinLocked();', ['hard_timeout' => 10]);
common()->runLocked(fn () => show(jvm_pid() === $jvm));
?>
--EXPECTF--
Fatal error: Maximum execution time of 1 second exceeded in %s on line 1
true
