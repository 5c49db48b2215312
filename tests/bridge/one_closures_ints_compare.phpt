--TEST--
One closure's ints never reach Java as two types that it compares
--FILE--
<?php

require __DIR__ . '/bridge.inc';

$comparator = java('java.util.Comparator');
$collectors = java('java.util.stream.Collectors');
$dates = fn () => java('java.util.ArrayList')->new(['2030-01-01', '2040-01-01', '2020-01-01']);
$time = fn ($date) => strtotime("$date UTC");

$orders = [
    $comparator->comparing($time),
    $comparator->comparing($time, $comparator->reverseOrder()),
    $comparator->comparing(fn () => 0)->thenComparing($time),
    $comparator->comparing(jnibridge_jvm_implement('java.util.function.Function', $time)),
];
foreach ($orders as $order) {
    ($list = $dates())->sort($order);
    show(jnibridge_to_php($list));
}
show([...$dates()->stream()->map($time)->sorted()]);
$newMap = fn () => java('java.util.TreeMap')->new();
$groups = $dates()->stream()->collect($collectors->groupingBy($time, $newMap, $collectors->counting()));
show(jnibridge_to_php($groups), $groups->get(1577836800));
show([...java('java.util.stream.Stream')->iterate(1, fn ($number) => $number << 16)->limit(3)->sorted()]);
($list = $dates())->replaceAll($time);
$list->sort(null);
show(jnibridge_to_php($list), $list->equals([1577836800, 1893456000, 2208988800]));

// Where another argument fixes the type, that decides.
$integers = java('java.lang.Integer[]')->new(2);
java('java.util.Arrays')->setAll($integers, fn ($index) => $index + 1);
echo java('bridge.Generics')->describe($integers), "\n";
show(java('java.util.stream.IntStream')->of(1 << 20, 1 << 20)->boxed()->reduce(1, fn ($a, $b) => $a * $b));
--EXPECT--
["2020-01-01","2030-01-01","2040-01-01"]
["2040-01-01","2030-01-01","2020-01-01"]
["2020-01-01","2030-01-01","2040-01-01"]
["2020-01-01","2030-01-01","2040-01-01"]
[1577836800,1893456000,2208988800]
{"1577836800":1,"1893456000":1,"2208988800":1} 1
[1,65536,4294967296]
[1577836800,1893456000,2208988800] true
Integer[Integer 1, Integer 2]
1099511627776
