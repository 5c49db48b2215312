--TEST--
Atomic values, arrays, field updaters and adders work as under java
--FILE--
<?php
require __DIR__ . '/bytecode.inc';

compare_program('Atomics');
?>
--EXPECT--
same
