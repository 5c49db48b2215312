--TEST--
Collections and arrays hold, order and refuse what they do under java
--FILE--
<?php
require __DIR__ . '/bytecode.inc';

compare_program('Containers');
?>
--EXPECT--
same
