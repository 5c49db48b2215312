--TEST--
An int key finds an Integer or a Long, and a new one follows the map's keys
--FILE--
<?php

require __DIR__ . '/bridge.inc';

foreach (['HashMap', 'TreeMap'] as $name) {
    $map = java("java.util.$name")->new();
    $map->put(jnibridge_cast(1, 'long'), 'one');
    $map[1] .= '!';
    $map[2] = 'two';
    show($map[1], $map[3], isset($map[2]), $map->get(jnibridge_cast(2, 'long')), count($map));
    unset($map[1]);
    show(jnibridge_to_php($map));
}
--EXPECT--
"one!" null true "two" 2
{"2":"two"}
"one!" null true "two" 2
{"2":"two"}
