--TEST--
Functions that read properties get the Java fields, or refuse
--FILE--
<?php

require __DIR__ . '/objects.inc';

$point = java('java.awt.Point')->new(3, 4);
show(get_object_vars($point), get_mangled_object_vars($point), get_object_vars(decimal('1')), array_column([$point], 'y'));
jnibridge_declare('class Pair { private Object first; int second; }');
$pair = jnibridge_alloc('Pair');
$pair->first = $pair;
show(get_object_vars($pair) === ['first' => $pair, 'second' => 0]);

$list = java('java.util.ArrayList')->new([1]);
show_thrown(fn () => http_build_query(['total' => decimal('19.99')]));
show_thrown(fn () => array_walk($list, fn () => null));
show_thrown(fn () => array_walk_recursive($list, fn () => null));
show_thrown(fn () => array_column([java('java.util.TreeMap')->new(['id' => 1])], 'id'));
show(array_column([java('int[]')->new(2)], 'length'), isset($list->missing), thrown(fn () => @new ArrayIterator($list))::class);
show_thrown(function () {
    foreach (java('bridge.Looks.Size') as $size) {
        show($size);
    }
});
echo http_build_query(jnibridge_to_php(['total' => decimal('19.99'), 'ids' => $list], plain: true)), "\n";
--EXPECT--
{"x":3,"y":4} {"x":3,"y":4} [] [4]
true
TypeError: http_build_query() cannot read java.math.BigDecimal: copy it with jnibridge_to_php($value, plain: true), or cast it
TypeError: array_walk() cannot read java.util.ArrayList: copy it with jnibridge_to_php($value, plain: true), or cast it
TypeError: array_walk_recursive() cannot read java.util.ArrayList: copy it with jnibridge_to_php($value, plain: true), or cast it
TypeError: array_column() cannot read java.util.TreeMap: copy it with jnibridge_to_php($value, plain: true), or cast it
[2] false "InvalidArgumentException"
TypeError: The class bridge.Looks$Size cannot be iterated: only its instances, or an enum's values(), can
total=19.99&ids%5B0%5D=1
