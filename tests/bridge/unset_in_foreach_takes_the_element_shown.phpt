--TEST--
unset inside foreach removes the element shown, and the loop goes on
--FILE--
<?php

require __DIR__ . '/bridge.inc';

foreach (['ArrayList', 'LinkedList', 'Vector', 'concurrent.CopyOnWriteArrayList'] as $class) {
    $list = java("java.util.$class")->new(['a', 'b', 'c', 'd', 'e']);
    $seen = '';
    foreach ($list as $index => $item) {
        $seen .= $item;
        if ($item === 'a' || $item === 'd') {
            $list[$index] = strtoupper($item);
        } else {
            unset($list[$index]);
        }
    }
    show($seen, jnibridge_to_php($list));
}

foreach (['HashMap', 'TreeMap', 'Hashtable', 'concurrent.ConcurrentHashMap'] as $class) {
    $map = java("java.util.$class")->new(array_fill(1, 20, 'x'));
    foreach ($map as $key => $value) {
        if ($key !== 7) {
            unset($map["$key"]);
        }
    }
    show(jnibridge_to_php($map));
}

// This map gives the loop a copy of its entries.
$entries = fn ($self) => java('java.util.HashSet')->new($self->super->entrySet());
$map = jnibridge_jvm_extend('java.util.HashMap', ['entrySet' => $entries], ['a' => 1, 'b' => 2]);
foreach ($map as $key => $value) {
    unset($map[$key]);
}
show(count($map));

// Other elements, nested loops, and another wrapper of the same list.
$list = java('java.util.ArrayList')->new([1, 2, 1, 3, 2, 1]);
$same = java('java.util.Objects')->requireNonNull($list);
foreach ($list as $i => $outer) {
    foreach ($list as $j => $inner) {
        if ($j > $i && $inner === $outer) {
            unset($same[$j]);
        }
    }
}
show(jnibridge_to_php($list));
$seen = [];
foreach ((fn () => yield from $list)() as $item) {
    $seen[] = $item;
    unset($list[0]);
}
show($seen, count($list));

// Any other change is Java's exception, even where Java's own loop would just end early.
$list = java('java.util.ArrayList')->new(['a', 'b', 'c']);
show(thrown(function () use ($list) {
    foreach ($list as $item) {
        $item === 'b' && $list->remove('b');
    }
})->javaClass);
$fixed = java('java.util.List')->of('a');
show(thrown(function () use ($fixed) {
    foreach ($fixed as $index => $item) {
        unset($fixed[$index]);
    }
})->javaClass);
--EXPECT--
"abcde" ["A","D"]
"abcde" ["A","D"]
"abcde" ["A","D"]
"abcde" ["A","D"]
{"7":"x"}
{"7":"x"}
{"7":"x"}
{"7":"x"}
0
[1,2,3]
[1,2,3] 0
"java.util.ConcurrentModificationException"
"java.lang.UnsupportedOperationException"
