--TEST--
One call site chooses anew when types, ranges or classes change
--FILE--
<?php

require __DIR__ . '/bridge.inc';

$pick = java('bridge.Overloads');
$builder = java('java.lang.StringBuilder')->new();
$buffer = java('java.lang.StringBuffer')->new();
for ($round = 0; $round < 2; $round++) {
    show(array_map(fn ($value) => $pick->narrow($value), [1, 200, 40000, -1]));
    show(array_map(fn ($value) => $pick->specific($value), [$builder, $buffer, 'a', 1, 1.5, true, $pick, $builder]));
    show(array_map(fn ($value) => $pick->classOf($value), [1, 1 << 40, 2, false]));
    show(array_map(fn ($task) => $pick->task($task), [fn () => 0, fn ($a) => 0, fn () => 0]));
}
--EXPECT--
["byte","short","char","byte"]
["StringBuilder","CharSequence","String","Object","Object","Object","Object","StringBuilder"]
["java.lang.Integer","java.lang.Long","java.lang.Integer","java.lang.Boolean"]
["Runnable","Consumer<?>","Runnable"]
["byte","short","char","byte"]
["StringBuilder","CharSequence","String","Object","Object","Object","Object","StringBuilder"]
["java.lang.Integer","java.lang.Long","java.lang.Integer","java.lang.Boolean"]
["Runnable","Consumer<?>","Runnable"]
