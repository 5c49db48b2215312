--TEST--
Classes initialise at first use, in Java's order, and stay failed if that throws
--FILE--
<?php
require __DIR__ . '/bytecode.inc';

compare_program('Initialisation');
?>
--EXPECT--
same
