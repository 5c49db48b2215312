--TEST--
PHP bindings add up, replace each other, and change nothing when one is wrong
--FILE--
<?php

require __DIR__ . '/bridge.inc';

$relay = relay();
jnibridge_register_natives($relay, ['step' => fn ($class, int $value) => $class === $relay ? $value + 1 : 0]);
jnibridge_register_natives($relay, ['add(II)I' => fn ($class, $left, $right) => $left * $right]);
show($relay->call(1), $relay->add(3, 4));
show_thrown(fn () => jnibridge_register_natives($relay, ['step' => fn () => 0, 'add(JJ)J' => fn () => 0]));
show_thrown(fn () => jnibridge_register_natives($relay, ['step' => fn () => 0, 'add' => 'no such function']));
show_thrown(fn () => jnibridge_register_natives($relay, ['step' => fn () => 0, 'step(I)I' => fn () => 0]));
show_thrown(fn () => jnibridge_register_natives($relay, ['step(' => fn () => 0]));
show_thrown(fn () => jnibridge_register_natives($relay, ['missing' => fn () => 0]));
show($relay->call(1));
jnibridge_register_natives($relay, ['step' => function () use ($relay) {
    jnibridge_unregister_natives($relay);
    return 9;
}]);
show($relay->call(1), $relay->add(3, 4));
$before = memory_get_usage();
for ($i = 0; $i < 2000; $i++) {
    jnibridge_register_natives($relay, ['step' => fn () => $i]);
}
show($relay->call(0), memory_get_usage() - $before < 20000);
--EXPECT--
2 12
JniBridge\LinkError: The class bridge.Relay has no method add(JJ)J; did you mean add(II)I?
TypeError: add must be given a callable, not string
ValueError: step(I)I is given twice
ValueError: "(" is not a method descriptor, such as (ILjava/lang/String;)V
JniBridge\LinkError: bridge.Relay declares no method missing; give its descriptor too, as in add(II)I
2
9 7
1999 true
