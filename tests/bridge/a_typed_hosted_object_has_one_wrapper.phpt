--TEST--
A hosted object that is read through a generic field has one wrapper at a time
--FILE--
<?php

require __DIR__ . '/bridge.inc';

jnibridge_load_library(fixture_library('relay'), [fixture_classes('bridge')]);
$shelf = jnibridge_alloc('bridge.Generics$Shelf');
$shelf->cell = jnibridge_alloc('bridge.Generics$Cell');
for ($round = 0; $round < 3; $round++) {
    $cell = $shelf->cell;
    $cell->value = $round;
    show($cell === $shelf->cell, $shelf->cell->value);
    unset($cell);
    $other = new stdClass();
}
--EXPECT--
true 0
true 1
true 2
