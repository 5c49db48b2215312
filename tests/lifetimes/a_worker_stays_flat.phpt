--TEST--
A worker's mixed jobs give right answers in flat memory
--EXTENSIONS--
pcntl
posix
--INI--
memory_limit=64M
--FILE--
<?php

require __DIR__ . '/../bridge/bridge.inc';
require __DIR__ . '/worker.inc';

jnibridge_jvm_start([], ['-Xmx64m']);
$worker = new MixedWorker();
[$first, $second] = [$worker->run(10000), $worker->run(10000)];
show($worker->done, $worker->signals, $second['php'] - $first['php'] < 8 << 20, $second['java'] - $first['java'] < 8 << 20);
--EXPECT--
20000 4000 true true
