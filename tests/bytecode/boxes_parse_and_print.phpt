--TEST--
Boxes are cached, parsed and printed as under java
--FILE--
<?php
require __DIR__ . '/bytecode.inc';

compare_program('Boxes');
?>
--EXPECT--
same
