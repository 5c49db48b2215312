--TEST--
The first round with a match wins, then the most specific method
--FILE--
<?php

require __DIR__ . '/bridge.inc';

$pick = java('bridge.Overloads');
show($pick->widen(1), $pick->widen(1.5), $pick->widen(true), $pick->real(1), $pick->real(1 << 40));
show($pick->box(1), $pick->box('1'), $pick->narrow(1), $pick->narrow(200), $pick->narrow(40000), $pick->narrow('é'));
show($pick->text('a'), $pick->text("\xff"), $pick->text([1]));
show($pick->list([1]), $pick->list([1, 1 << 40]), $pick->list([1, 0.5]), $pick->list(['a']), $pick->list([1, 'a']));
show($pick->bag([1]), $pick->bag([]), $pick->bag(['a' => 1]));
show($pick->spread(1), $pick->spread(1, 2, 3), $pick->spread(1, [2]), $pick->spread('a'), $pick->spread('a', null, 1));
show($pick->task(fn () => 0), $pick->task(fn ($a) => 0), $pick->task(fn ($a, $b) => 0));
show($pick->specific('a'), $pick->specific(java('java.lang.StringBuffer')->new()), $pick->specific($pick));
show($pick->widen(java('java.lang.Integer')->new(1)), $pick->real(java('java.lang.Float')->new(1.5)));
show(java('java.lang.Long')->new(5)->compareTo(7), java('java.lang.StringBuilder')->new('ab')->length());
show(jnibridge_to_php(java('int[]')->new([1])->clone()));
--EXPECT--
"long" "double" "Object" "double" "double"
"Number" "Object" "byte" "short" "char" "char"
"byte[]" "byte[]" "byte[]"
"int[]" "long[]" "double[]" "String[]" "Object[]"
"Collection<?>" "Collection<?>" "Map<?,?>"
"int" "int, int..." "int, int..." "String, Object..." "String, Object..."
"Runnable" "Consumer<?>" "BiConsumer<?,?>"
"String" "CharSequence" "Object"
"Object" "float"
-1 2
[1]
