--TEST--
z3 solves, and writes into the objects that it is given
--FILE--
<?php
require __DIR__ . '/libraries.inc';

$z3 = hosted('z3java', 'com.microsoft.z3', 'com.microsoft.z3.Native');
$version = array_map(fn () => jnibridge_alloc('com.microsoft.z3.Native.IntPtr'), range(1, 4));
$z3->INTERNALgetVersion(...$version);
$context = $z3->INTERNALmkContext($config = $z3->INTERNALmkConfig());
$script = '(declare-const x Int)(assert(=(* x 7)42))(check-sat)(get-value(x))';
show($version[0]->value, $z3->INTERNALevalSmtlib2String($context, $script));
$z3->INTERNALdelContext($context);
$z3->INTERNALdelConfig($config);
?>
--EXPECT--
[4,"sat\n((x 6))\n"]
