--TEST--
A JniError in a callback outlives clearing, and stops further callbacks
--FILE--
<?php

require __DIR__ . '/bridge.inc';

$calls = 0;
$misuse = function () use (&$calls) {
    throw new JniBridge\JniError('number ' . ++$calls);
};
$relay = relay();
jnibridge_register_natives($relay, ['step' => $misuse]);
show_thrown(fn () => $relay->callAndClear(3));
show_thrown(fn () => java('bridge.Callers')->swallowTwice($misuse));
show($calls, $relay->add(1, 2), java('bridge.Callers')->supply(fn () => 3));
--EXPECT--
JniBridge\JniError: number 1
JniBridge\JniError: number 2
2 3 3
