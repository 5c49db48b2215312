--TEST--
Reflection describes classes, and reaches fields, methods, constructors and arrays
--FILE--
<?php
require __DIR__ . '/bytecode.inc';

compare_program('Reflection');
?>
--EXPECT--
same
