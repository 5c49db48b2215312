--TEST--
Math gives Java's results for zeros, infinities, NaN and overflow
--FILE--
<?php
require __DIR__ . '/bytecode.inc';

compare_program('Arithmetic');
?>
--EXPECT--
same
