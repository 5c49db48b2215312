--TEST--
Declaring a class again is a no-op if it agrees, and changes nothing if it does not
--FILE--
<?php
require __DIR__ . '/host.inc';

$source = 'package demo; class A implements Runnable { static final int N = 1; native int f(); public void run() {} }';
echo json_encode([jnibridge_declare($source), jnibridge_declare($source)]), "\n";
$changes = [
    ['native int f', 'native long f'], ['native int f();', ''], ['N = 1', 'N = 2'], ['implements Runnable', ''],
    ['class A', 'class Fresh {} class A extends Fresh'],
];
foreach ($changes as [$from, $to]) {
    show_thrown(fn () => jnibridge_declare(str_replace($from, $to, $source)));
}
var_dump(thrown(fn () => jnibridge_class('demo.Fresh')) instanceof JniBridge\LinkError);

jnibridge_load_library(fixture_library('host_first'), [fixture_classes('host')]);
show_thrown(fn () => jnibridge_declare('package host; class Registry { static native int exported(); }'));
show_thrown(fn () => jnibridge_declare('package host; class Registry { static native int added(); }'));

show_thrown(fn () => jnibridge_declare('class Text extends String {}'));
jnibridge_declare('package ring; class First extends ring.Second {}');
show_thrown(fn () => jnibridge_declare('package ring; class Second extends ring.First {}'));
?>
--EXPECT--
[["demo.A"],["demo.A"]]
JniBridge\LinkError: The class demo.A is already declared, and this declaration differs in the member f; restart the process to change it
JniBridge\LinkError: The class demo.A is already declared, and this declaration differs in its number of members; restart the process to change it
JniBridge\LinkError: The class demo.A is already declared, and this declaration differs in the member N; restart the process to change it
JniBridge\LinkError: The class demo.A is already declared, and this declaration differs in its supertypes; restart the process to change it
JniBridge\LinkError: The class demo.A is already declared, and this declaration differs in its supertypes; restart the process to change it
bool(true)
nothing thrown
JniBridge\LinkError: The class host.Registry is already defined by a class file, and this declaration differs in the member added; restart the process to change it
JniBridge\LinkError: The class Text cannot extend the final class java.lang.String
JniBridge\LinkError: The class ring.Second inherits from itself, or through more than 256 levels
