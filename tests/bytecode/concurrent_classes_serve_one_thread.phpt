--TEST--
Concurrent collections, locks and thread locals work as under java
--FILE--
<?php
require __DIR__ . '/bytecode.inc';

compare_program('Concurrent');
?>
--EXPECT--
same
