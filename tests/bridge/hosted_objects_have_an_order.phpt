--TEST--
Hosted boxes, strings, enum constants and Comparables have an order
--FILE--
<?php

require __DIR__ . '/bridge.inc';

jnibridge_declare('
    class Version implements Comparable<Version> { int number; native int compareTo(Version other); }
    class Level extends Enum { Level(String name, int ordinal) {} }
    class Unordered {}');
jnibridge_register_natives('Version', ['compareTo' => fn ($self, $other) => 5 * ($self->number - $other->number)]);

function version(int $number): JniBridge\JavaObject
{
    $version = jnibridge_alloc('Version');
    $version->number = $number;
    return $version;
}

function level(string $name, int $ordinal): JniBridge\JavaObject
{
    $level = jnibridge_alloc('Level');
    [$level->name, $level->ordinal] = [$name, $ordinal];
    return $level;
}

$versions = [version(10), version(2), version(3)];
sort($versions);
show(array_column($versions, 'number'), version(1) <=> version(9), version(1) == version(1));
show(level('LOW', 0) < level('HIGH', 1), max(level('LOW', 0), level('HIGH', 1))->name());

[$integers, $strings] = [jnibridge_class('java.lang.Integer'), jnibridge_class('java.lang.String')];
show($integers->new(10) > $integers->new(2), $integers->new(2) < jnibridge_class('java.lang.Double')->new(2.5));
show($integers->new(10) > 9.5, $integers->new(10) == $integers->new(10), $strings->new('10') < $strings->new('9'));
show(count(array_unique([$strings->new('a'), $strings->new('b'), $strings->new('a')], SORT_REGULAR)));
show_thrown(fn () => jnibridge_alloc('Unordered') < jnibridge_alloc('Unordered'));
show_thrown(fn () => level('LOW', 0) < version(1));
show_thrown(fn () => $integers->new(1) < java('java.lang.Integer')->new(2));
--EXPECT--
[2,3,10] -1 false
true "HIGH"
true true
true true true
2
TypeError: Cannot order Unordered and Unordered: both must be Comparable
TypeError: Cannot order Level and Version: compareTo() does not take the other's class
TypeError: Cannot order java.lang.Integer and java.lang.Integer: they belong to different runtimes
