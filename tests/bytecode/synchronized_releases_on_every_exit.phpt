--TEST--
A synchronized block or method holds its monitor, and releases it however it ends
--FILE--
<?php
require __DIR__ . '/bytecode.inc';

compare_program('Monitors');
?>
--EXPECT--
same
