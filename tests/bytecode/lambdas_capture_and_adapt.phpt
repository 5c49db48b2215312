--TEST--
Lambdas and method references capture, convert and bridge as on a JVM
--FILE--
<?php
require __DIR__ . '/bytecode.inc';

compare_program('Lambdas');
?>
--EXPECT--
same
