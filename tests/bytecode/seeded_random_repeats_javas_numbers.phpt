--TEST--
A seeded Random gives the numbers that it does under java
--FILE--
<?php
require __DIR__ . '/bytecode.inc';

compare_program('Randoms');
?>
--EXPECT--
same
