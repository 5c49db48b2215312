--TEST--
In-memory streams, readers and writers work as under java
--FILE--
<?php
require __DIR__ . '/bytecode.inc';

compare_program('MemoryIo');
?>
--EXPECT--
same
