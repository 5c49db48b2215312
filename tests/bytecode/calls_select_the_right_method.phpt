--TEST--
Calls select among defaults, private, package-private and super methods as on a JVM
--FILE--
<?php
require __DIR__ . '/bytecode.inc';

compare_program('Dispatch');
?>
--EXPECT--
same
