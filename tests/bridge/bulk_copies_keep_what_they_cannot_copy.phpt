--TEST--
Deep copies convert bytes and keys, keep other objects, and refuse cycles
--FILE--
<?php

require __DIR__ . '/bridge.inc';

$colour = java('bridge.Shape.Colour')->RED;
$map = java('java.util.LinkedHashMap')->new();
$map->put($colour, [jnibridge_cast('raw', 'byte[]'), jnibridge_cast([1], 'long[]'), jnibridge_cast('c', 'char')]);
$map->put(null, java('java.util.Set')->of(jnibridge_cast(0.5, 'float')));
show(jnibridge_to_php(['nested' => $map]), jnibridge_to_php(java('java.util.List')->of($colour))[0] == $colour);
show(java('java.util.ArrayList')->new([1, 1 << 40])->contains(jnibridge_cast(1, 'long')));
show(jnibridge_to_php(java('java.lang.String')->new('text')), jnibridge_to_php(java('java.lang.Long')->new(5)));

$loop = java('java.util.ArrayList')->new();
$loop->add($loop);
show_thrown(fn () => jnibridge_to_php($loop));
$array = [1];
$array[] = &$array;
show_thrown(fn () => java('java.util.ArrayList')->new($array));
show_thrown(fn () => jnibridge_to_php($array));
$hosted = jnibridge_class('java.lang.Object[]')->new(1);
$hosted[0] = $hosted;
show_thrown(fn () => jnibridge_to_php($hosted));
$map = java('java.util.HashMap')->new([1 => 'int']);
$map->put('1', 'string');
show_thrown(fn () => jnibridge_to_php($map));
--EXPECT--
{"nested":{"RED":["raw",[1],"c"],"":[0.5]}} true
true
"text" 5
ValueError: The value is nested more than 256 deep, or contains itself
ValueError: The value is nested more than 256 deep, or contains itself
ValueError: The value is nested more than 256 deep, or contains itself
ValueError: The value is nested more than 256 deep, or contains itself
ValueError: Two keys of the map are both "1" in PHP; read it with foreach
