--TEST--
With no signature, what came out of a collection is found in it again
--FILE--
<?php

require __DIR__ . '/bridge.inc';

$generics = java('bridge.Generics');
$entries = ['long' => [12, 13], 'short' => [12, 13], 'byte' => [12, 13], 'char' => ['a', 'b'], 'float' => [0.1, 2.5]];

foreach ($entries as $type => [$first, $second]) {
    $results = [];
    foreach (['HashMap', 'TreeMap', 'concurrent.ConcurrentHashMap', 'wrapped'] as $class) {
        $map = $class === 'wrapped'
            ? java('java.util.Collections')->synchronizedMap(java('java.util.TreeMap')->new())
            : java("java.util.$class")->new();
        $map->put(jnibridge_cast($first, $type), 'x');
        $key = $map->keySet()->iterator()->next();
        $found = [$map->get($key), $map->containsKey($key), $map[$key], $map->get($second), $map->keySet()->contains($key)];
        $map->put($key, 'y');
        $map->merge($key, 'z', fn ($old, $new) => $old . $new);
        $map->computeIfAbsent($second, fn () => 'new');
        $found[] = $map->remove($key);
        $results[] = json_encode($found) . ' ' . $generics->describe($map);
    }
    echo implode("\n", array_unique($results)), "\n";

    $results = [];
    foreach (['ArrayList', 'LinkedList', 'LinkedHashSet', 'TreeSet', 'ArrayDeque', 'PriorityQueue'] as $class) {
        $collection = java("java.util.$class")->new();
        $collection->add(jnibridge_cast($first, $type));
        [$element] = [...$collection];
        $collection[] = $second;
        $found = [$collection->contains($element), $collection->containsAll([$element, $second])];
        $found[] = $collection->remove(jnibridge_cast($element, 'java.lang.Object'));
        $collection->addAll([$element]);
        $collection->removeAll([$second]);
        $results[] = json_encode($found) . ' ' . $generics->describe($collection->toArray());
    }
    echo implode("\n", array_unique($results)), "\n";
}

$long = fn (int $number) => jnibridge_cast($number, 'long');
$mixed = java('java.util.ArrayList')->new(['a', $long(5), 6]);
show($mixed->indexOf(5), $mixed->indexOf(6), $mixed->indexOf(7));
$sorted = java('java.util.ArrayList')->new([$long(1), $long(3)]);
$sorted->replaceAll(fn ($number) => $number + 1);
show(java('java.util.Collections')->binarySearch($sorted, 4), java('java.util.Collections')->frequency($sorted, 2));
$prices = java('java.util.TreeSet')->new([1.5, 2.5]);
show($prices->ceiling(2));

// A value follows only the one that it replaces, since a map of settings holds many types.
$settings = java('java.util.LinkedHashMap')->new(['timeout' => $long(5), 'ratio' => 0.5]);
$settings['timeout'] += 1;
$settings->merge('timeout', 1, fn ($old, $new) => $old + $new);
$settings->put('retries', 3);
$settings['ratio'] = 1;
echo $generics->describe($settings), "\n";
show($settings->containsValue(7));

// Asking a collection would run these methods, so one that has them in PHP is not asked.
$methods = ['containsKey' => fn ($self, $key) => $self->get($key) !== null];
$own = jnibridge_jvm_extend('java.util.HashMap', $methods);
$own->put(1, 'x');
show($own->containsKey(1), $own[1]);
$echo = jnibridge_jvm_implement('java.util.Map', ['get' => fn ($key) => $key, 'put' => fn () => null]);
$echo['a'] = 1;
$echo[2] = 1;
show($echo['a'], $echo[2], $echo->get(3));
--EXPECT--
["x",true,"x",null,true,"yz"] {Long 13: String new}
[true,true,true] Object[Long 12]
["x",true,"x",null,true,"yz"] {Short 13: String new}
[true,true,true] Object[Short 12]
["x",true,"x",null,true,"yz"] {Byte 13: String new}
[true,true,true] Object[Byte 12]
["x",true,"x",null,true,"yz"] {Character b: String new}
[true,true,true] Object[Character a]
["x",true,"x",null,true,"yz"] {Float 2.5: String new}
[true,true,true] Object[Float 0.1]
1 2 -1
1 1
2.5
{String timeout: Long 7, String ratio: Integer 1, String retries: Integer 3}
true
true "x"
"a" 2 3
