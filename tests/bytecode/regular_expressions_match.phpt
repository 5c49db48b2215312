--TEST--
Regular expressions match, split and replace as under java
--FILE--
<?php
require __DIR__ . '/bytecode.inc';

compare_program('Regex');
?>
--EXPECT--
same
