--TEST--
A callback on a hosted library's thread may be the first to use the JVM, and then end before the request does
--SKIPIF--
<?php if (PHP_ZTS) die("skip only on builds without ZTS"); ?>
--FILE--
<?php

require __DIR__ . '/../bridge/bridge.inc';

jnibridge_jvm_start([fixture_classes('jvm')]);
$relay = relay();
jnibridge_register_natives($relay, ['step' => fn ($class, int $value) => java('java.lang.Math')->abs($value)]);
show($relay->callOnThread(-7));

// The time limit must reach the script's thread, not the one that has ended.
set_time_limit(1);
java('fixture.Work')->spinUntilInterrupted();
?>
--EXPECTF--
7

Fatal error: Maximum execution time of 1 second exceeded in %s on line %d%A
