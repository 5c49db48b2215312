--TEST--
(int) and (float) read a Number, and nothing else passes for one
--FILE--
<?php

require __DIR__ . '/objects.inc';

$counter = java('java.util.concurrent.atomic.AtomicLong')->new(PHP_INT_MAX);
$big = java('java.math.BigInteger');
show((int) decimal('10'), (int) decimal('-2.9'), (float) decimal('2.5'), intval($counter), floatval(decimal('1e3')));
show((int) $big->new((string) PHP_INT_MIN), (int) decimal('9007199254740993.9'), (int) java('java.lang.Double')->new(0.5));
show(sprintf('%d %.2f %s', decimal('7.9'), decimal('7.9'), decimal('7.90')));
show((int) jnibridge_class('java.lang.Long')->new(PHP_INT_MAX), (float) jnibridge_class('java.lang.Float')->new(0.5));
show_thrown(fn () => (int) $big->new('9223372036854775808'));
show_thrown(fn () => (int) $big->new('-9223372036854775809'));
show_thrown(fn () => (int) decimal('1e999999999'));
show_thrown(fn () => (int) java('java.lang.Double')->new(NAN));
show_thrown(fn () => (int) day('2024-02-29'));
show_thrown(fn () => (float) jnibridge_class('int[]')->new(1));
show_thrown(fn () => sprintf('%d', $big));

echo "Truth\n";
show((bool) decimal('0'), empty(java('java.util.List')->of()), !$big, decimal('1') xor true);
show((bool) java('java.lang.Boolean')->new(false), jnibridge_class('java.lang.Boolean')->new(false) == false);

echo "Arithmetic\n";
$amount = decimal('2.5');
$reference = &$amount;
$operations = [
    fn () => $amount + 1,
    fn () => 2 * $amount,
    fn () => -$amount,
    fn () => $amount % 2,
    fn () => $amount | 1,
    fn () => 1 << $amount,
    fn () => ~$amount,
    fn () => $amount++,
    fn () => pow($amount, 2),
    function () use (&$amount) {
        $amount += 1;
    },
    function () use (&$amount) {
        $total = 'kept' . $amount;
        $total *= $amount;
    },
];
show(array_count_values(array_map(fn ($operation) => thrown($operation)->getMessage(), $operations)), "$amount", $amount . 1);
show_thrown(fn () => java('java.util.ArrayList')->new() + [1]);
show(thrown(fn () => round($amount))::class, thrown(fn () => number_format($amount))::class);
show_thrown(fn () => array_sum([1, &$amount, $amount]));
show_thrown(fn () => array_product([$amount]));
show(array_sum([1, '2', 0.5]), array_product([2, 3]), thrown(fn () => array_sum())::class);
--EXPECT--
10 -2 2.5 9223372036854775807 1000.0
-9223372036854775808 9007199254740993 0
"7 7.90 7.90"
9223372036854775807 0.5
ValueError: This java.math.BigInteger does not fit in an int
ValueError: This java.math.BigInteger does not fit in an int
ValueError: This java.math.BigDecimal does not fit in an int
ValueError: This java.lang.Double does not fit in an int
TypeError: java.time.LocalDate cannot be cast to int: it is no Number
TypeError: int[] cannot be cast to float: it is no Number
TypeError: JniBridge\JavaClass cannot be cast to int: it is no Number
Truth
true false false false
false true
Arithmetic
{"PHP's arithmetic does not work on java.math.BigDecimal: call its methods, or cast it with (int) or (float)":11} "2.5" "2.51"
TypeError: PHP's arithmetic does not work on java.util.ArrayList
"TypeError" "TypeError"
TypeError: PHP's arithmetic does not work on java.math.BigDecimal: call its methods, or cast it with (int) or (float)
TypeError: PHP's arithmetic does not work on java.math.BigDecimal: call its methods, or cast it with (int) or (float)
3.5 6 "ArgumentCountError"
