--TEST--
sort() orders objects that are not Comparable by their dumps, and array_unique() groups equal ones of any class
--FILE--
<?php

require __DIR__ . '/objects.inc';

$points = array_map(fn ($at) => java('java.awt.Point')->new(...$at), [[10, 1], [2, 5], [2, 3]]);
sort($points);
show(array_map(fn ($point) => [$point->x, $point->y], $points));
show_thrown(fn () => max($points));

// All of these have one hash code.
$lists = [];
foreach (['ArrayList', 'LinkedList', 'Vector'] as $class) {
    $lists[] = java("java.util.$class")->new([1, 0]);
    $lists[] = java("java.util.$class")->new([0, 31]);
}
show(array_keys(array_unique($lists, SORT_REGULAR)));
$texts = array_map(jnibridge_class('java.lang.String')->new(...), ['Aa', 'BB', 'Aa', 'BB', 'Aa']);
show(array_keys(array_unique($texts, SORT_REGULAR)));
--EXPECT--
[[2,3],[2,5],[10,1]]
TypeError: Cannot order java.awt.Point and java.awt.Point: both must be Comparable
[0,1]
[0,1]
