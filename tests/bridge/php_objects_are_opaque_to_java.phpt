--TEST--
Any other object is an Object that comes back as itself, unless its class implements Java's interfaces
--FILE--
<?php

require __DIR__ . '/adapted.inc';

enum Suit
{
    case UP;
}

in_both_runtimes(function (Closure $class) {
    $take = $class('bridge.Adapted');
    $objects = [new ArrayObject(), Suit::UP, stringable('a'), generate(), fn () => 1, new LogicException(), new class {
    }];
    show(array_map($take->same(...), $objects) === $objects);
    show(jnibridge_to_php($class('java.util.ArrayList')->new($objects)) === $objects);
    show(jnibridge_to_php($class('java.lang.Object[]')->new([...$objects, ...$objects])) === [...$objects, ...$objects]);

    $map = $class('java.util.HashMap')->new();
    $map[$objects[0]] = $objects[4];
    show($map[$objects[0]](), $map[new ArrayObject()], $map->containsValue($objects[4]));
    show($class('java.util.Optional')->of(1)->map(fn () => $objects[0])->get() === $objects[0]);
    lines($class('java.lang.String')->format('%s!', stringable('text')));
    $text = $class('java.lang.String')->format('%s %s', Suit::UP, $objects[0]);
    show($text === 'UP ArrayObject#' . spl_object_id($objects[0]));

    // One call site, with objects that read differently.
    $pick = $class('bridge.Adapted.Pick');
    show(array_map($pick->object(...), [new class {
    }, stringable('a'), fn () => 1, new class extends stdClass {
    }, new stdClass(), new class {
    }]));
    show_cause(fn () => $take->list($objects[0]));
    show_cause(fn () => $take->decimals([$objects[0]]));
});

// An interface comes before any other reading, and its type arguments count.
$take = java('bridge.Adapted');
$pick = java('bridge.Adapted.Pick');
$supplier = new class implements Java\java\util\function\Supplier {
    public function get(): string
    {
        return '1.50';
    }

    public function __toString(): string
    {
        return 'supplier';
    }
};
$numbers = new class implements Java\java\lang\Iterable_ {
    public function iterator(): Generator
    {
        yield '2.50';
    }
};
for ($round = 0; $round < 2; $round++) {
    show(array_map($pick->object(...), [stringable('a'), $supplier, $numbers]));
    lines($take->supplyDecimal($supplier), $take->text($supplier), $take->iterableOfDecimals($numbers));
    show_cause(fn () => $take->iterableOfDecimals($supplier));
}

// Java's own objects are Stringable and Traversable too, but fit only their own types.
show_cause(fn () => $take->text(new Java\java\io\IOException('lost')));
show_cause(fn () => $take->iterable(new Java\java\util\HashMap()));
show_cause(fn () => $take->text($take));
--EXPECT--
true
true
true
1 null true
true
text!
true
["Object","String","Iterable","Object","Map","Object"]
TypeError: bridge.Adapted.list(ArrayObject) matches no method
TypeError: An element of java.util.List<java.math.BigDecimal> must be of type java.math.BigDecimal, ArrayObject given
["String","Object","Iterable"]
BigDecimal 1.50
String supplier
[BigDecimal 2.50]
TypeError: bridge.Adapted.iterableOfDecimals(Java\java\util\function\Supplier@anonymous) matches no method
["String","Object","Iterable"]
BigDecimal 1.50
String supplier
[BigDecimal 2.50]
TypeError: bridge.Adapted.iterableOfDecimals(Java\java\util\function\Supplier@anonymous) matches no method
TypeError: bridge.Adapted.text(java.io.IOException) matches no method
TypeError: bridge.Adapted.iterable(java.util.HashMap) matches no method
TypeError: bridge.Adapted.text(class bridge.Adapted) matches no method
