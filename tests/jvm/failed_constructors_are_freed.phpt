--TEST--
A constructor that keeps throwing leaves no references behind, and still works
--FILE--
<?php
require __DIR__ . '/jvm.inc';

// The JIT holds references of its own while it compiles.
jnibridge_jvm_start([], ['-Xint']);
$decimal = java('java.math.BigDecimal');
$fail = function (int $times) use ($decimal) {
    for ($i = 0; $i < $times; $i++) {
        thrown(fn () => $decimal->new('not a number'));
    }
    return jnibridge_jvm_info()['references'];
};
$before = $fail(2);
show($fail(1000) <= $before);
show((string) $decimal->new('1.50'));
?>
--EXPECT--
true
"1.50"
