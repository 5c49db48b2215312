--TEST--
A dump reads each object once, and goes only so far into an object's private fields
--INI--
memory_limit=32M
--FILE--
<?php

require __DIR__ . '/objects.inc';

/** Whether both kinds of dump print fewer lines than this. */
function fits(object $object, int $lines): bool
{
    return substr_count(print_r($object, true), "\n") < $lines && substr_count(print_r((array) $object, true), "\n") < $lines;
}

function holding_each_other(Closure $make): object
{
    $all = array_map($make, range(1, 20));
    foreach ($all as $one) {
        foreach ($all as $index => $other) {
            $one[$index] = $other;
        }
    }
    return $all[0];
}

$lists = java('java.util.ArrayList');
show(fits(holding_each_other(fn () => $lists->new(range(1, 20))), 4000));
show(fits(holding_each_other(fn () => jnibridge_class('java.lang.Object[]')->new(20)), 4000));
$doubled = array_reduce(range(1, 60), fn ($half) => $lists->new([$half, $half]), 1);
show(fits($doubled, 10000), fits(sample('Holder', $doubled), 10000));

echo "A part of a large whole\n";
$whole = $lists->new();
for ($i = 0; $i < 20000; $i++) {
    $whole[] = $part = sample('Holder', $whole);
}
show(fits($part, 20), array_keys(((array) $part)['fields']['held']));
$rows = array_map(fn () => range(1, 90), range(1, 90));
show(fits(sample('Holder', $rows), 2500), count(((array) $lists->new($rows))['elements'][89]['elements']));
show(((array) sample('Holder', java('byte[]')->new(str_repeat('a', 5000))))['fields']['held']['digest'] === md5(str_repeat('a', 5000)));

echo "What repeats\n";
$shared = $lists->new([1]);
$twice = $lists->new([$shared, $shared]);
show((array) $twice, str_contains(print_r($twice, true), '[repeats] => 2'));
$long = $lists->new(range(0, 1000));
show(((array) $lists->new([$shared, $shared, $long, $long]))['elements'][3]);
--EXPECT--
true
true
true true
A part of a large whole
true ["class","identity"]
true 90
true
What repeats
{"class":"java.util.List","runtime":"jvm","elements":[{"class":"java.util.List","elements":[1]},{"class":"java.util.List","elements":[1]}]} true
{"class":"java.util.List","repeats":4}
