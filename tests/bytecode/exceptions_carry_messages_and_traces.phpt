--TEST--
Exceptions have a JVM's classes, messages, causes and stack traces
--FILE--
<?php
require __DIR__ . '/bytecode.inc';

compare_program('Exceptions');
?>
--EXPECT--
same
