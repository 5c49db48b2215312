--TEST--
Asking a collection for its box neither changes it nor passes over it again and again
--FILE--
<?php

require __DIR__ . '/bridge.inc';

$collections = java('java.util.Collections');
$recent = java('java.util.LinkedHashMap')->new(16, 0.75, true);
$recent->putAll(['a' => 1, 'b' => jnibridge_cast(2, 'long'), 'c' => 3]);
show($recent->remove('a', 77), $recent->replace('a', 77, 5), $recent->replace('b', 2, 4));
echo java('bridge.Generics')->describe($recent), "\n";
show($recent->remove('b', 4));

// This one refuses any other box, even while it is empty.
$strict = java('bridge.Producers$LongMap')->new();
$strict[1] = 'a';
show($strict->put(2, 'b'), $strict->get(1), count($strict));

$seen = [];
$tree = java('java.util.TreeMap')->new(function ($left, $right) use (&$seen) {
    $seen[] = $left;
    return $left <=> $right;
});
$tree[1] = 'a';
$seen = [];
show($collections->synchronizedMap($tree)->get(2), $seen);

$counted = java('bridge.Producers$Counted')->new(array_fill(0, 100, 'text'));
show($counted->contains(5), $counted->reads);
$counted = java('bridge.Producers$Counted')->new([]);
$synchronized = $collections->synchronizedCollection($counted);
for ($i = 0; $i < 1000; $i++) {
    $synchronized->add($i);
}
show($counted->reads < 100);

$list = java('bridge.Producers$CountedList')->new(array_map(fn ($i) => jnibridge_cast($i, 'long'), range(1, 1000)));
show($list->equals(range(1, 1000)), $list->walks);

// No key stays for long, and at times there is none.
$map = java('bridge.CountingMap')->new();
for ($i = 0; $i < 1000; $i++) {
    $map->put($i, 1);
    $map->remove($i % 2 ? $i : $i - 2);
}
$map->clear();
for ($i = 0; $i < 1000; $i++) {
    $map->put($i, 1);
    $map->remove($i);
}
show($map->walks < 100);
--EXPECT--
false false true
{String a: Integer 1, String c: Integer 3, String b: Long 4}
true
null "a" 2
null [2]
false 102
true
true 1
true
