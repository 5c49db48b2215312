--TEST--
jnibridge_jvm_once() stores nothing after an exception, or for a result that could not outlive the request
--FILE--
<?php

use Java\java\util\{ArrayList, Comparator};

require __DIR__ . '/../bridge/bridge.inc';

final class Shortest implements Comparator
{
    public function compare(string $left, string $right): int
    {
        return strlen($left) <=> strlen($right);
    }
}

final class Basket extends ArrayList
{
}

final class Complaint extends Java\java\io\IOException
{
}

$makers = [
    fn () => throw new DomainException('no'),
    fn () => new ArrayList(-1),
    fn (int $wanted) => new ArrayList(),
    fn () => jnibridge_jvm_once('key', fn () => new ArrayList()),
    fn () => jnibridge_jvm_once('other', fn () => jnibridge_jvm_once('key', fn () => new ArrayList())),
    fn () => null,
    fn () => Java\java\lang\String_::valueOf(1),
    fn () => new stdClass(),
    fn () => jnibridge_jvm_class(ArrayList::class),
    fn () => jnibridge_alloc(relay()),
    fn () => new Shortest(),
    fn () => new Basket(),
    fn () => new Complaint(),
    fn () => jnibridge_jvm_implement('java.lang.Runnable', ['run' => fn () => null]),
];
foreach ($makers as $make) {
    show_thrown(fn () => jnibridge_jvm_once('key', $make));
}
show(jnibridge_jvm_once('key', fn () => new ArrayList([1])), jnibridge_jvm_once('other', fn () => new ArrayList([2])));
?>
--EXPECTF--
DomainException: no
Java\java\lang\IllegalArgumentException: Illegal Capacity: -1
ArgumentCountError: Too few arguments to function {closure%S}(), 0 passed and exactly 1 expected
Error: jnibridge_jvm_once() cannot give "key": its own $make has asked for it
Error: jnibridge_jvm_once() cannot give "key": its own $make has asked for it
TypeError: jnibridge_jvm_once(): Argument #2 ($make) must return an object of the JVM, null returned
TypeError: jnibridge_jvm_once(): Argument #2 ($make) must return an object of the JVM, string returned
TypeError: jnibridge_jvm_once(): Argument #2 ($make) must return an object of the JVM, stdClass returned
TypeError: jnibridge_jvm_once(): Argument #2 ($make) must return an object of the JVM, class java.util.ArrayList returned
TypeError: jnibridge_jvm_once(): Argument #2 ($make) must return an object of the JVM, bridge.Relay from the hosted runtime returned
TypeError: jnibridge_jvm_once(): Argument #2 ($make) must not return an object that is written in PHP, whose code ends with the request
TypeError: jnibridge_jvm_once(): Argument #2 ($make) must not return an object that is written in PHP, whose code ends with the request
TypeError: jnibridge_jvm_once(): Argument #2 ($make) must not return an object that is written in PHP, whose code ends with the request
TypeError: jnibridge_jvm_once(): Argument #2 ($make) must not return an object that is written in PHP, whose code ends with the request
[1] [2]
