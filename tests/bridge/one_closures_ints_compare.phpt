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
show(java('bridge.Producers')->largest($dates(), $time));

$times = fn () => $dates()->stream()->map($time);
show($times()->max($comparator->naturalOrder())->get(), $times()->min($comparator->naturalOrder())->get());
show([...$times()->filter(fn () => true)->sorted($comparator->reverseOrder())]);
$descending = fn () => java('java.util.TreeMap')->new($comparator->reverseOrder());
show(jnibridge_to_php($dates()->stream()->collect($collectors->toMap($time, strlen(...), max(...), $descending))));
$entries = fn () => $dates()->stream()->collect($collectors->toMap($time, $time))->entrySet()->stream();
$entry = java('java.util.Map$Entry');
show($entries()->max($entry->comparingByKey())->get()->getKey(), $entries()->min($entry->comparingByValue())->get()->getKey());

// Ints and floats compare exactly, although 2 ** 53 + 1 is no double.
($list = java('java.util.ArrayList')->new([4, 3, 2, 1]))->sort($comparator->comparing(fn ($number) => $number / 2));
show(jnibridge_to_php($list));
$numbers = [2.0 ** 63, PHP_INT_MAX, 2 ** 53 + 1, 2.0 ** 53, -INF];
show([...java('java.util.stream.Stream')->of(0, 1, 2, 3, 4)->sorted($comparator->comparing(fn ($index) => $numbers[$index]))]);
show_thrown(fn () => java('java.util.stream.Stream')->of(1, 2)->map(fn () => throw new Exception('lazy'))->sorted()->toArray());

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
2208988800
2208988800 1577836800
[2208988800,1893456000,1577836800]
{"2208988800":10,"1893456000":10,"1577836800":10}
2208988800 1577836800
[1,2,3,4]
[4,3,2,1,0]
Exception: lazy
Integer[Integer 1, Integer 2]
1099511627776
