--TEST--
A number takes the box of its neighbours only if that holds it exactly
--FILE--
<?php

require __DIR__ . '/bridge.inc';

$float = fn (float $number) => jnibridge_cast($number, 'float');
$map = java('java.util.HashMap')->new(['x' => $float(1.5), 'y' => $float(1.5)]);
$map['x'] = 1234567.89;
$map->compute('y', fn () => 0.1);
$list = java('java.util.ArrayList')->new([$float(1.5)]);
$list[] = 123456789.123;
$set = java('java.util.HashSet')->new([$float(16777216.0)]);
show($map['x'], $map['y'], $list[1], $set->contains(16777217.0), $set->contains(16777216.0));

$sorted = java('java.util.TreeSet')->new(fn ($left, $right) => $left <=> $right);
foreach ([0.5, 3, 2 ** 53, 2 ** 53 + 1] as $number) {
    $sorted[] = $number;
}
show(jnibridge_to_php($sorted) === [0.5, 3, 2 ** 53, 2 ** 53 + 1]);
--EXPECT--
1234567.89 0.1 123456789.123 false true
true
