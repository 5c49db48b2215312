--TEST--
A callback on another thread disturbs neither the script's sort, Fiber nor autoloader
--SKIPIF--
<?php

if (PHP_ZTS) {
    echo 'skip only on builds that are not thread-safe';
}
--FILE--
<?php

require __DIR__ . '/bridge.inc';

$pool = java('java.util.concurrent.Executors')->newSingleThreadExecutor();
$submit = fn (Closure $work) => $pool->submit(jnibridge_cast($work, 'java.util.concurrent.Callable'));
$latch = fn () => java('java.util.concurrent.CountDownLatch')->new(1);

[$guestIsSorting, $scriptHasSorted, $future] = [$latch(), $latch(), null];
$sortDownwards = function () use ($guestIsSorting, $scriptHasSorted) {
    $numbers = [1, 3, 2];
    usort($numbers, function ($left, $right) use ($guestIsSorting, $scriptHasSorted) {
        $guestIsSorting->countDown();
        $scriptHasSorted->await();
        return $right <=> $left;
    });
    return $numbers;
};
$numbers = [5, 3, 8, 1];
usort($numbers, function ($left, $right) use (&$future, $submit, $sortDownwards, $guestIsSorting) {
    $future ??= $submit($sortDownwards);
    $guestIsSorting->await();
    return $left <=> $right;
});
$scriptHasSorted->countDown();
show($numbers, jnibridge_to_php($future->get()));

$parked = new Fiber(fn () => Fiber::suspend());
$parked->start();
$fiber = new Fiber(fn () => Fiber::suspend($submit(function () {
    $GLOBALS['parked'] = null;
    return 'freed a Fiber';
})->get()));
show($fiber->start());

$mayGo = $latch();
$future = $submit(fn () => [$mayGo->await(), class_exists('Late')][1]);
spl_autoload_register(function (string $class) {
    for ($i = 0; $i < 200; $i++) {
        usleep(1000);
    }
    eval("class $class {}");
});
$mayGo->countDown();
show(class_exists('Late'), $future->get());
--EXPECT--
[1,3,5,8] [3,2,1]
"freed a Fiber"
true true
