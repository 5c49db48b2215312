--TEST--
BigInteger and BigDecimal give Java's results
--FILE--
<?php
require __DIR__ . '/bytecode.inc';

compare_program('BigNumbers');
?>
--EXPECT--
same
