--TEST--
After System.gc(), references clear, cleaners run and objects are finalized once
--FILE--
<?php
require __DIR__ . '/bytecode.inc';

compare_program('References');
?>
--EXPECT--
same
