--TEST--
Fields are read and written as properties, by Java's rules on the JVM
--FILE--
<?php

require __DIR__ . '/bridge.inc';

$class = java('bridge.Shape');
$shape = jnibridge_jvm_extend('bridge.Shape', [], 3);
$shape->label .= '!';
$shape->mark = 'é';
$shape->scale = 0.5;
$shape->corners[1] += 40;
$class->made++;
show($shape->label, $shape->mark, $shape->scale, jnibridge_to_php($shape->corners), $shape->corners->length);
show($class->made, $shape->KIND, $class->class->getName(), (string) $class, java('bridge.Shape.Colour')->GREEN->ordinal());
$shape->label = null;
show(isset($shape->label), isset($shape->id), empty($shape->scale), property_exists($shape, 'label'));
show_thrown(fn () => $shape->id = 1);
show_thrown(fn () => $shape->mark = 1.5);
show_thrown(fn () => $class->made = 1 << 40);
show_thrown(fn () => $class->mad = 1);
show_thrown(function () use ($shape) {
    unset($shape->label);
});
$shape->label = 'text';
show_thrown(fn () => $shape->label[0] = 'T');
show_thrown(fn () => preg_match('/./', 'a', $shape->scale));
--EXPECT--
"shape!" "é" 0.5 [1,42] 2
2 "shape" "bridge.Shape" "bridge.Shape" 1
false true false true
JniBridge\JniError: bridge.Shape.id is final
TypeError: bridge.Shape.mark must be of type char, float given
ValueError: bridge.Shape.made is out of range for int: 1099511627776
JniBridge\LinkError: bridge.Shape has no static field mad; did you mean made?
JniBridge\JniError: A Java field cannot be unset
JniBridge\JniError: The Java field label cannot be changed in place or by reference; assign to it
JniBridge\JniError: The Java field scale cannot be changed in place or by reference; assign to it
