--TEST--
String.format and System.out print what they do under java
--FILE--
<?php
require __DIR__ . '/bytecode.inc';

compare_program('Formats');
?>
--EXPECT--
same
