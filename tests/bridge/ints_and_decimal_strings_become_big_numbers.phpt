--TEST--
An int or a decimal string becomes a BigDecimal or BigInteger, with every digit or not at all
--FILE--
<?php

require __DIR__ . '/adapted.inc';

in_both_runtimes(function (Closure $class) {
    $take = $class('bridge.Adapted');
    show(...array_map($take->decimal(...), [7, PHP_INT_MIN, '1.10', '-.5', '+5.', '1E-3']));
    show(...array_map($take->integer(...), [7, '-123456789012345678901234567890', '+007', '12.00']));
    lines($class('java.math.BigDecimal')->new('19.99')->add('0.10')->divide(3, 2, 'HALF_UP'));
    show($class('java.math.BigDecimal')->TEN->compareTo('10.0'), $class('java.math.BigInteger')->TEN->compareTo(11));

    foreach (['abc', '', '.', '1,5', ' 1', "1\n", "1\0", '1e', '1e9999999999', str_repeat('9x', 50), 1.5] as $bad) {
        show_cause(fn () => $take->decimal($bad));
    }
    foreach (['1.5', '1e3', '-', true] as $bad) {
        show_cause(fn () => $take->integer($bad));
    }
});
--EXPECT--
"BigDecimal 7" "BigDecimal -9223372036854775808" "BigDecimal 1.10" "BigDecimal -0.5" "BigDecimal 5" "BigDecimal 0.001"
"BigInteger 7" "BigInteger -123456789012345678901234567890" "BigInteger 7" "BigInteger 12"
6.70
0 -1
ValueError: bridge.Adapted.decimal(string): argument #1 must be a decimal number to fit java.math.BigDecimal, not "abc"
ValueError: bridge.Adapted.decimal(string): argument #1 must be a decimal number to fit java.math.BigDecimal, not ""
ValueError: bridge.Adapted.decimal(string): argument #1 must be a decimal number to fit java.math.BigDecimal, not "."
ValueError: bridge.Adapted.decimal(string): argument #1 must be a decimal number to fit java.math.BigDecimal, not "1,5"
ValueError: bridge.Adapted.decimal(string): argument #1 must be a decimal number to fit java.math.BigDecimal, not " 1"
ValueError: bridge.Adapted.decimal(string): argument #1 must be a decimal number to fit java.math.BigDecimal, not "1\n"
ValueError: bridge.Adapted.decimal(string): argument #1 must be a decimal number to fit java.math.BigDecimal, not "1\x00"
ValueError: bridge.Adapted.decimal(string): argument #1 must be a decimal number to fit java.math.BigDecimal, not "1e"
ValueError: bridge.Adapted.decimal(string): argument #1 must be a decimal number to fit java.math.BigDecimal, not "1e9999999999"
ValueError: bridge.Adapted.decimal(string): argument #1 must be a decimal number to fit java.math.BigDecimal, not "9x9x9x9x9x9x9x9x9x9x9x9x9x9x9x9x9x9x9x9x..."
TypeError: bridge.Adapted.decimal(float) matches no method (argument #1: a float has no exact digits, so pass a decimal string)
ValueError: bridge.Adapted.integer(string): argument #1 must be a whole number in digits to fit java.math.BigInteger, not "1.5"
ValueError: bridge.Adapted.integer(string): argument #1 must be a whole number in digits to fit java.math.BigInteger, not "1e3"
ValueError: bridge.Adapted.integer(string): argument #1 must be a whole number in digits to fit java.math.BigInteger, not "-"
TypeError: bridge.Adapted.integer(bool) matches no method
