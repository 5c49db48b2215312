--TEST--
Another thread's callback runs only while the script waits
--SKIPIF--
<?php require __DIR__ . '/skip_if_thread_safe.inc';
--FILE--
<?php

require __DIR__ . '/threads.inc';

[$counter, $ticks] = [(object) ['value' => 0], 0];
$timer = repeat(1, function () use ($counter, &$ticks) {
    $counter->value++;
    $ticks++;
});
$one = fn () => 1;
for ($steps = 0; $ticks < 30; $steps++) {
    $counter->value = $counter->value + $one();
    if ($steps % 50000 === 0) {
        usleep(100);
    }
}
show($counter->value === $steps + $ticks);

$before = $ticks;
for ($end = hrtime(true) + 150_000_000; hrtime(true) < $end;) {
    $one();
}
show($ticks === $before);
--EXPECT--
true
true
