--TEST--
ArrayAccess's methods do what [] does, for libraries that call them by name
--FILE--
<?php

require __DIR__ . '/bridge.inc';

$map = java('java.util.TreeMap')->new(['a' => 1]);
$map->offsetSet('b', 2);
$map->offsetUnset('a');
show($map->offsetExists('a'), $map->offsetGet('b'), (string) $map);
--EXPECT--
false 2 "{b=2}"
