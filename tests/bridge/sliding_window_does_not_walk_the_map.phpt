--TEST--
New keys in a sliding window do not each walk the table
--FILE--
<?php

require __DIR__ . '/bridge.inc';

foreach (['int', 'long'] as $type) {
    $map = java('bridge.CountingMap')->new();
    $map->put(jnibridge_cast(0, $type), 'x');
    for ($id = 1; $id < 5000; $id++) {
        // Each access is through a new wrapper, which remembers nothing.
        java('java.util.Objects')->requireNonNull($map)[$id] = 'x';
        unset($map[$id - 100]);
    }
    show(count($map), $map->walks < 100, $map->containsKey(jnibridge_cast(4999, $type)));
}
--EXPECT--
100 true true
100 true true
