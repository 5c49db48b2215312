--TEST--
Strings, builders and concatenation give Java's results
--FILE--
<?php
require __DIR__ . '/bytecode.inc';

compare_program('Strings');
?>
--EXPECT--
same
