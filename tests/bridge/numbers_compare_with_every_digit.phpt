--TEST--
A library's Number compares by its decimal text, and an exponent may be of any size
--FILE--
<?php

require __DIR__ . '/objects.inc';

$long = sample('Amount', '1.00000000000000000001', 1.0);
show($long > 1, $long == 1, $long == '1.00000000000000000001', $long > decimal('1'));
show(sample('Amount', '1 / 2', 0.5) == 0.5, sample('Amount', '10', 16.0) == 16, sample('Amount', null, 2.0) == 2);
show(decimal('1') == '1e9999999999', decimal('1') < '1e9999999999', decimal('-1') > '-1E+9999999999');
show(decimal('0') < '1e-9999999999', decimal('0') == '0e9999999999', decimal('120') == '0.0012e5', decimal('-99') > '-1e2');
--EXPECT--
true false true true
true true true
false true true
true true true true
