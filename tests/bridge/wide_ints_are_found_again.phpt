--TEST--
An object whose ints were made Longs remembers it, and a sorted collection can be searched for any number
--FILE--
<?php

require __DIR__ . '/bridge.inc';

$bags = java('bridge.Producers$Bag');
foreach ([$bags->of(1, 1 << 40), $bags->new([1, 1 << 40]), $bags->copyOf($bags->of(1, 1 << 40)), $bags->of(1, 2)] as $bag) {
    show($bag->count(1), $bag->has(1), $bag->has(3));
}

foreach (['TreeMap', 'concurrent.ConcurrentSkipListMap'] as $class) {
    $map = java("java.util.$class")->new([1 => 'a', 5 => 'b']);
    show($map->floorKey(PHP_INT_MAX), $map->ceilingKey(PHP_INT_MIN), $map->higherKey(1.5), $map->get(1 << 40));
    show($map->keySet()->contains(1 << 40), $map->headMap(3)->floorKey(1 << 40), $map->remove(1 << 40), count($map));
    echo java('bridge.Generics')->describe(java("java.util.$class")->new(['10' => 1, 'a' => 2])), "\n";
}
--EXPECT--
1 true false
1 true false
1 true false
1 true false
5 1 5 null
false 1 null 2
{String 10: Integer 1, String a: Integer 2}
5 1 5 null
false 1 null 2
{String 10: Integer 1, String a: Integer 2}
