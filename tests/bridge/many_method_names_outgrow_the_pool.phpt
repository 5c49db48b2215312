--TEST--
Calls keep working past the 4,096 names that a call site may cache
--FILE--
<?php

require __DIR__ . '/bridge.inc';

$names = array_map(fn ($number) => "m$number", range(1, 4200));
jnibridge_declare('class Many { ' . implode(' ', array_map(fn ($name) => "static native int $name();", $names)) . ' }');
jnibridge_register_natives('Many', ['m1' => fn () => 1, 'm4200' => fn () => 4200]);
$many = jnibridge_class('Many');
show(count(array_filter($names, fn ($name) => is_callable([$many, $name]))), $many->m1(), $many->m4200());
--EXPECT--
4200 1 4200
