--TEST--
A hosted class's generic signatures type its fields and arguments
--FILE--
<?php

require __DIR__ . '/bridge.inc';

jnibridge_load_library(fixture_library('relay'), [fixture_classes('bridge')]);
jnibridge_register_natives('bridge.Generics$Cell', ['set' => fn ($self, $value) => show($value)]);
$cell = jnibridge_alloc('bridge.Generics$LongCell');
foreach ([1, 'text', 'text'] as $value) {
    show_thrown(fn () => $cell->set($value));
}
show_thrown(fn () => $cell->value = 0.5);
jnibridge_alloc('bridge.Generics$Cell')->set('text');
--EXPECT--
1
nothing thrown
TypeError: An argument of bridge.Generics$Cell.set(java.lang.Object) must be of type java.lang.Long, string given
TypeError: An argument of bridge.Generics$Cell.set(java.lang.Object) must be of type java.lang.Long, string given
TypeError: bridge.Generics$Cell.value must be of type java.lang.Long, float given
"text"
