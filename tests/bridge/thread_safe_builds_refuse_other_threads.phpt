--TEST--
Under ZTS, a callback on another thread throws in that thread
--SKIPIF--
<?php

if (!PHP_ZTS) {
    echo 'skip only on thread-safe builds';
}
--FILE--
<?php

require __DIR__ . '/bridge.inc';

$pool = java('java.util.concurrent.Executors')->newSingleThreadExecutor();
$future = $pool->submit(jnibridge_cast(fn () => 1, 'java.util.concurrent.Callable'));
show_thrown(fn () => throw thrown(fn () => $future->get())->getPrevious());
jnibridge_register_natives(relay(), ['step' => fn () => 1]);
show(relay()->callOnThread(0), relay()->call(0));
--EXPECT--
Java\java\lang\IllegalStateException: A thread-safe (ZTS) PHP runs a callback only on the thread of the request that made it
-1 1
