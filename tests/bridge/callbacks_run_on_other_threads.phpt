--TEST--
Callbacks run on Java's and a library's threads, also when they wait for each other
--SKIPIF--
<?php

if (PHP_ZTS) {
    echo 'skip only on builds that are not thread-safe';
}
--FILE--
<?php

require __DIR__ . '/bridge.inc';

$task = fn (Closure $work) => jnibridge_cast($work, 'java.util.concurrent.Callable');
$pool = java('java.util.concurrent.Executors')->newFixedThreadPool(4);
$queue = java('java.util.concurrent.SynchronousQueue')->new();
$taker = $pool->submit($task(fn () => 'took ' . $queue->take()));
$pool->submit($task(fn () => $queue->put($pool->submit($task(fn () => relay()->add(40, 2)))->get())));
show($taker->get());

$sum = 0;
java('java.util.stream.IntStream')->rangeClosed(1, 5000)->parallel()->forEach(function (int $number) use (&$sum) {
    $absolute = java('java.lang.Math')->abs(-$number);
    $sum += $absolute;
});
show($sum);

$original = new DomainException('elsewhere');
show(thrown(fn () => $pool->submit($task(fn () => throw $original))->get())->getPrevious() === $original);
$fiber = new Fiber(fn () => Fiber::suspend($pool->submit($task(fn () => 'from a Fiber'))->get()));
show($fiber->start());

$done = false;
java('java.util.concurrent.Executors')->newScheduledThreadPool(1)->schedule($task(function () use (&$done) {
    $done = true;
}), 20, java('java.util.concurrent.TimeUnit')->MILLISECONDS);
while (!$done) {
    usleep(1000);
}
jnibridge_register_natives(relay(), ['step' => fn ($class, int $value) => java('java.lang.Math')->abs($value)]);
show(relay()->callOnThread(-9));
--EXPECT--
"took 42"
12502500
true
"from a Fiber"
9
