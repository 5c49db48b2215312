--TEST--
A closure's int is the Integer that its literal would be, unless Java is known to compare it
--FILE--
<?php

require __DIR__ . '/bridge.inc';

$producers = java('bridge.Producers');
$collectors = java('java.util.stream.Collectors');
$list = fn (array $elements) => java('java.util.ArrayList')->new($elements);
$length = fn ($text) => strlen($text);
$words = $list(['bb', 'a']);

// The closure's use as a sort key must not show in its other uses.
$order = java('java.util.Comparator')->comparing($length);
$lengths = $words->stream()->map($length)->sorted()->collect($collectors->toList());
$words->sort($order);
($numbers = $list([1, 2, 3]))->removeAll($lengths);
($set = java('java.util.HashSet')->new([1, 2]))->addAll($lengths);
show($lengths == $list([1, 2]), jnibridge_to_php($numbers), count($set), java('bridge.Producers$Bag')->new($lengths)->count(2));
$newMap = fn () => java('java.util.TreeMap')->new();
$groups = $words->stream()->collect($collectors->groupingBy($length, $newMap, $collectors->counting()));
echo java('bridge.Generics')->describe($groups), "\n";

$producers->fill($set, fn () => 1);
show($producers->as(java('java.lang.Integer')->class, fn () => 1), $producers->same(1, fn () => 1), count($set));
$map = java('java.util.HashMap')->new(['a' => '1']);
$map->replaceAll(fn ($key, $text) => (int) $text);
$map['b'] = 2;
show(java('java.util.Collections')->max($map->values()));
--EXPECT--
true [3] 2 1
{Integer 1: Long 1, Integer 2: Long 1}
1 true 2
2
