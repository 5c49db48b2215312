--TEST--
PHP waits for a callback on another thread
--SKIPIF--
<?php if (PHP_ZTS) die("skip only on builds without ZTS"); ?>
--FILE--
<?php
require __DIR__ . '/jvm.inc';

$pool = java('java.util.concurrent.Executors')->newSingleThreadExecutor();
show($pool->submit(jnibridge_cast(fn () => 42, 'java.util.concurrent.Callable'))->get());

// That thread passes the gate too, also while the script itself is in a Fiber.
$task = jnibridge_cast(fn () => java('java.util.BitSet')->new(128)->size(), 'java.util.concurrent.Callable');
(new Fiber(fn () => show($pool->submit($task)->get())))->start();
?>
--EXPECT--
42
128
