--TEST--
Dead cycles through both heaps are freed before memory_limit, with few full collections
--INI--
memory_limit=128M
--FILE--
<?php

require __DIR__ . '/lifetimes.inc';

$before = full_collections();
for ($job = 0; $job < 2000; $job++) {
    $owner = (object) ['data' => str_repeat('x', 200000 + $job % 2)];
    $owner->names = java('java.util.TreeSet')->new(fn ($left, $right) => $owner->data ? $left <=> $right : 0);
}
show($job, full_collections() - $before <= 20);

relay();
jnibridge_declare('class Holder { bridge.Relay.Task task; byte[] data; }');
$alive = new WeakMap();
for ($job = $most = 0; $job < 2000; $job++) {
    $owner = (object) ['holder' => jnibridge_alloc('Holder')];
    $owner->holder->data = jnibridge_class('byte[]')->new(1 << 20);
    $owner->holder->task = fn () => $owner->size;
    $alive[$owner] = true;
    $most = max($most, count($alive));
}
show($most < 600);
--EXPECT--
2000 true
true
