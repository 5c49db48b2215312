--TEST--
exit() on a Java thread ends the script, and a callback that never returns is abandoned
--SKIPIF--
<?php

if (PHP_ZTS) {
    echo 'skip only on builds that are not thread-safe';
}
--FILE--
<?php

require __DIR__ . '/bridge.inc';

$prelude = '
    $pool = jnibridge_jvm_class("java.util.concurrent.Executors")->newCachedThreadPool();
    $submit = fn ($work) => $pool->submit(jnibridge_cast($work, "java.lang.Runnable"));
    $latch = fn () => jnibridge_jvm_class("java.util.concurrent.CountDownLatch")->new(1);';
$endings = [
    '$submit(fn () => exit(4))->get(); echo "the script goes on";',
    '$submit(function () { eval("class A {} class A {}"); })->get(); echo "the script goes on";',
    '$started = $latch();
    $submit(function () use ($started) {
        $started->countDown();
        jnibridge_jvm_class("java.lang.Thread")->sleep(100);
        echo "finished late";
    });
    $started->await();',
    '$started = $latch(); $submit(fn () => [$started->countDown(), $latch()->await()]); $started->await(); echo "left";',
];
foreach ($endings as $ending) {
    $result = run_php($prelude . $ending, ['display_errors' => 0]);
    show($result['status'], $result['output']);
}
--EXPECT--
4 ""
255 ""
0 "finished late"
0 "left"
