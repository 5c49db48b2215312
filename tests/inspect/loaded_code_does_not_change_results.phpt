--TEST--
What the process has loaded does not change a result
--FILE--
<?php
$code = '<?php class B extends A { function f(array $a) {} } function g() { return h(1) + LIMIT + A::C; }';
$inspect = fn () => [jnibridge_lint($code), jnibridge_opcodes($code, true, true)];

$before = $inspect();
eval('final class A { const C = 1; function f(int $a) {} } function g() {} function h(&$a) {} const LIMIT = 2;');
new A();
var_dump($inspect() === $before);
?>
--EXPECT--
bool(true)
