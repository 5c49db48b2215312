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
$peaks = $worker->run(20000);
show($worker->done, $worker->signals, $peaks['php'] < 32 << 20, jnibridge_jvm_info()['references'] < 8000);
--EXPECT--
20000 4000 true true
