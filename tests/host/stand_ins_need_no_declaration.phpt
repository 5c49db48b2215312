--TEST--
A library with no class path gets stand-ins, which a declaration or a class path completes in place
--FILE--
<?php
require __DIR__ . '/host.inc';

jnibridge_load_library(fixture_library('host_first'));
$registry = jnibridge_class('host.Registry');
var_dump($registry->registered(), jnibridge_alloc($registry)->registered(), jnibridge_natives($registry)[0]['static']);
var_dump(jnibridge_call($registry, 'overloaded(I)I', 5));

$touch = fn (...$values) => jnibridge_call($registry, 'touch(Ljava/lang/Object;Ljava/lang/String;Z)V', ...$values);
$find = fn (string $name) => jnibridge_call($registry, 'find(Ljava/lang/String;)Ljava/lang/Class;', $name);
echo $find('demo/Point'), "\n";
$point = jnibridge_alloc('demo.Point');
foreach (['x', 'y', 'y', 'z', 'z', 'z'] as $field) {
    $touch($point, $field, false);
}
jnibridge_declare('package demo; class Shape { long area; } class Point extends Shape { int z; int y; }');
$point->area = 9;
echo json_encode([$point->x, $point->y, $point->z, $point->area, jnibridge_instance_of($point, 'demo.Shape')]), "\n";
show_thrown(fn () => $touch($point, 'w', false));

$find('demo/Trouble');
$error = thrown(fn () => $touch(jnibridge_alloc('demo.Trouble'), 'code', true));
echo $error->javaClass, ' ', $error->throwable->code, ' ', json_encode($error->is('java.lang.Exception')), "\n";

jnibridge_load_library(fixture_library('host_second'), [fixture_classes('host')]);
var_dump($registry->BIG, jnibridge_natives($registry)[0]['static']);
?>
--EXPECT--
int(131)
int(131)
NULL
int(5)
class demo.Point
[1,2,3,9,true]
Jni\java\lang\NoSuchFieldError: demo.Point.w I
demo.Trouble 1 true
int(1099511627776)
bool(true)
