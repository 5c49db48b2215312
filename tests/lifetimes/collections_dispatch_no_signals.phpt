--TEST--
A collection runs no signal handler that the script means to dispatch itself
--EXTENSIONS--
pcntl
posix
--FILE--
<?php

require __DIR__ . '/../bridge/bridge.inc';

$handled = 0;
pcntl_signal(SIGUSR1, function () use (&$handled) {
    $handled++;
});
posix_kill(getmypid(), SIGUSR1);
$list = java('java.util.List')->of(1);
$alive = new WeakMap();
for ($job = 0; $job < 100000; $job++) {
    $list->forEach($task = fn () => $job);
    $alive[$task] = true;
}
show(count($alive) < $job, $handled);
pcntl_signal_dispatch();
show($handled);
--EXPECT--
true 0
1
