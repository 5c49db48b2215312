--TEST--
Records and enums have the methods that a JVM gives them
--FILE--
<?php
require __DIR__ . '/bytecode.inc';

compare_program('Records');
?>
--EXPECT--
same
