--TEST--
A type variable is what the receiver's supertypes, or its declared type, make it
--FILE--
<?php

require __DIR__ . '/bridge.inc';

$generics = java('bridge.Generics');
$describe = fn ($value) => print $generics->describe($value) . "\n";

$ids = java('bridge.Generics.Ids')->new();
$ids->add(1);
$ids[] = 2;
$ids->addAll([3, 4]);
$ids->remove(jnibridge_cast(4, 'java.lang.Object'));
$ids->replaceAll(fn ($id) => $id * 2);
java('java.util.Collections')->addAll($ids, 7, 8);
$describe($ids);
show($ids->contains(2), $ids->indexOf(6), $ids->containsAll([2, 4]));

$table = java('bridge.Generics.ShortTable')->new();
$table->put(2024, [1]);
$table[7] = [2];
$table[7][] = 3;
$table->computeIfAbsent('a', fn () => [4]);
$describe($table);

$cell = java('bridge.Generics.LongCell')->new();
$cell->set(1);
echo $cell->all(1, 2), "\n";
$cell->value = 2;
echo $generics->valueOf($cell), "\n";

// These maps are empty, and of a class that says nothing: only the methods' results are declared.
$seats = $generics->newSeats();
$seats['12'] = [1];
$seats->get(12)->add(2);
foreach ($seats as $row) {
    $row[] = 3;
}
$describe($seats);
$counts = $generics->newCounts();
$counts->merge(2024, 1, fn ($sum, $one) => $sum + $one);
$counts->merge('2024', 1, fn ($sum, $one) => $sum + $one);
$describe($counts);
show_thrown(fn () => $counts['a'] = 'many');
show($counts->get(2024), $counts->getOrDefault('none', false), $counts->containsValue(2), $generics->nothing()->orElse(0));
--EXPECT--
[Long 2, Long 4, Long 6, Long 7, Long 8]
true 2 true
{String a: [Short 4], String 2024: [Short 1], String 7: [Short 2, Short 3]}
Long[Long 1, Long 2]
Long 2
{Long 12: [Short 1, Short 2, Short 3]}
{String 2024: Long 2}
TypeError: A value must be of type java.lang.Long, string given
2 false true 0
