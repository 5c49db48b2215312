--TEST--
Callbacks that race for a key wait for the first, take over if it fails, and are told of a deadlock
--SKIPIF--
<?php require __DIR__ . '/../threads/skip_if_thread_safe.inc';
--FILE--
<?php

use Java\java\util\ArrayList;

require __DIR__ . '/../threads/threads.inc';

/** Runs each job on a thread of its own, and the first on the script's. An exception is given as its message. */
function race(Closure ...$jobs): array
{
    $attempts = array_map(fn (Closure $job) => function () use ($job) {
        try {
            return $job();
        } catch (Throwable $failure) {
            return $failure->getMessage();
        }
    }, $jobs);
    $own = array_shift($attempts);
    $pool = pool(count($attempts));
    $futures = array_map(fn (Closure $job) => $pool->submit(jnibridge_cast($job, 'java.util.concurrent.Callable')), $attempts);
    $results = [$own(), ...array_map(fn ($future) => $future->get(), $futures)];
    $pool->shutdown();
    return $results;
}

/** The results of five callers, if that many attempts to make the object fail. */
function contend(string $key, int $failures): array
{
    $arrived = latch(5);
    $attempts = 0;
    $job = function () use ($key, $failures, $arrived, &$attempts) {
        $arrived->countDown();
        return jnibridge_jvm_once($key, function () use ($failures, $arrived, &$attempts) {
            $number = ++$attempts;
            $arrived->await();
            pause(20);
            return $number > $failures ? new ArrayList(["attempt $number"]) : throw new Exception('failed');
        })[0];
    };
    $counts = array_count_values(race(...array_fill(0, 5, $job)));
    ksort($counts);
    return $counts;
}

show(contend('at once', 0), contend('at the third try', 2));

$claimed = latch(2);
$cross = fn (string $own, string $other) => fn () => jnibridge_jvm_once($own, function () use ($other, $claimed) {
    $claimed->countDown();
    $claimed->await();
    return jnibridge_jvm_once($other, fn () => new ArrayList(['made']));
})[0];
$results = race($cross('left', 'right'), $cross('right', 'left'));
sort($results);
echo implode("\n", $results), "\n";
?>
--EXPECTF--
{"attempt 1":5} {"attempt 3":3,"failed":2}
jnibridge_jvm_once() cannot give "%s": the thread that is making it waits for an object that this one is making
made
