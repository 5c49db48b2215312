--TEST--
The Consumer that mapMulti() passes takes an int as an object
--SKIPIF--
<?php

if (jnibridge_jvm_class('java.lang.Runtime')->version()->feature() < 17) {
    die('skip only on JDK 17 and later');
}
--FILE--
<?php

require __DIR__ . '/bridge.inc';

$twice = function ($number, $consumer) {
    $consumer->accept($number);
    $consumer->accept($number / 2);
};
show(jnibridge_to_php(java('java.util.stream.Stream')->of(1, 3)->mapMulti($twice)->toList()));
--EXPECT--
[1,0.5,3,1.5]
