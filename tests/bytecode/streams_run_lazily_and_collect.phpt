--TEST--
Sequential streams run lazily and collect as under java
--FILE--
<?php
require __DIR__ . '/bytecode.inc';

compare_program('Streams');
?>
--EXPECT--
same
