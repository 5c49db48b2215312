--TEST--
A long list fills an array of each primitive type, whichever ways its elements are written
--FILE--
<?php

require __DIR__ . '/bridge.inc';

$numbers = array_map(fn ($index) => $index % 200 - 100, range(0, 1299));
foreach ([java(...), jnibridge_class(...)] as $class) {
    $mixed = $numbers;
    $reference = &$mixed[600];
    $mixed[700] = jnibridge_cast($numbers[700], 'byte');
    $copy = fn (string $type, array $list) => $class("{$type}[]")->new($list)->slice(0, count($list));

    show(array_map(fn ($type) => $copy($type, $mixed) === $numbers, ['short', 'int', 'long']));
    show($copy('byte', $mixed) === pack('c*', ...$numbers));
    $reals = array_map(floatval(...), $numbers);
    show(array_map(fn ($type) => $copy($type, [...$mixed, 0.5]) === [...$reals, 0.5], ['float', 'double']));
    show($copy('char', [65, 'é']), $copy('boolean', [true, false]));
    show_thrown(fn () => $copy('int', [...$numbers, 1 << 40]));
}
--EXPECT--
[true,true,true]
true
[true,true]
["A","é"] [true,false]
ValueError: Element 1300 is out of range for int: 1099511627776
[true,true,true]
true
[true,true]
["A","é"] [true,false]
ValueError: Element 1300 is out of range for int: 1099511627776
