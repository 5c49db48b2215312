--TEST--
An argument reaches Java as the same object, whichever argument the method was given before
--FILE--
<?php

require __DIR__ . '/bridge.inc';

$values = [
    ['java.lang.Integer', 0, -129, 128, 2147483647, -2147483648],
    ['java.lang.Long', 2147483648, -2147483649, PHP_INT_MAX, PHP_INT_MIN],
    ['java.lang.Double', 0.0, -1.5, 1e300],
    ['java.lang.Boolean', true, false],
    ['java.lang.String', '', 'a', '12', 'é', "a\0b", str_repeat('long ', 1000)],
];
$cases = [];
foreach ($values as $row) {
    foreach (array_slice($row, 1) as $value) {
        $cases[] = [$row[0], $value];
    }
}

$overloads = java('bridge.Overloads');
$objects = java('java.util.Objects');
$checked = 0;
foreach ($cases as $before) {
    foreach ($cases as $after) {
        foreach ([$before, $before, $after, $after] as [$class, $value]) {
            if ($overloads->classOf($value) !== $class || $objects->requireNonNull($value) !== $value) {
                show($before, $after);
            }
            $checked++;
        }
    }
}
show($checked);
--EXPECT--
1600
