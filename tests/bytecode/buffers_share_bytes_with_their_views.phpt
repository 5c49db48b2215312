--TEST--
Heap and direct buffers share their bytes with slices and views, in either order
--FILE--
<?php
require __DIR__ . '/bytecode.inc';

compare_program('Buffers');
?>
--EXPECT--
same
