--TEST--
The standard charsets and Base64 convert sound and damaged text as under java
--FILE--
<?php
require __DIR__ . '/bytecode.inc';

compare_program('Charsets');
?>
--EXPECT--
same
