--TEST--
A Closure is an object of a hosted one-method interface
--FILE--
<?php
require __DIR__ . '/host.inc';

jnibridge_declare('package demo; interface Sum { int add(int a, long b); } class Holder { static Sum sum; }');
$holder = jnibridge_class('demo.Holder');
$holder->sum = fn (int $a, int $b) => $a + $b;
var_dump($holder->sum->add(2, 40), jnibridge_instance_of($holder->sum, 'demo.Sum'));
?>
--EXPECT--
int(42)
bool(true)
