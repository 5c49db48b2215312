--TEST--
A Traversable becomes an Iterable or Iterator that runs only as far as Java asks
--FILE--
<?php

require __DIR__ . '/adapted.inc';

in_both_runtimes(function (Closure $class) {
    $take = $class('bridge.Adapted');
    $iterator = $take->iterator((function () {
        foreach (['a', 'b'] as $letter) {
            echo "yielding $letter\n";
            yield $letter;
        }
    })());
    echo "passed\n";
    show($iterator->hasNext(), $iterator->hasNext(), $iterator->next());
    show($iterator->next(), $iterator->hasNext(), $iterator->hasNext());
    show(thrown(fn () => $iterator->next())->javaClass, thrown(fn () => $iterator->remove())->javaClass);

    $aggregate = new class implements IteratorAggregate {
        public function getIterator(): Generator
        {
            yield 'key' => [1];
            yield 'key' => null;
        }
    };
    lines(
        $take->twice($aggregate),
        $take->twice(new ArrayIterator([1.5])),
        $take->iterable(generate()),
        $take->iterableOfDecimals(generate('1.10', 2)),
        $take->iterator(SplFixedArray::fromArray(['fixed']))->next(),
        $class('java.lang.String')->join(',', generate('x', stringable('y'))),
    );

    $failure = new LogicException('inside');
    $failing = function () use ($failure) {
        yield 1;
        throw $failure;
    };
    show(thrown(fn () => $take->iterable($failing())) === $failure);
    show_cause(fn () => $take->twice(generate(1)));
    show_cause(fn () => $take->iterableOfDecimals(generate('1', 'two')));
    show_cause(fn () => $take->iterable(generate(STDIN)));
    show_cause(fn () => $take->list(generate(1)));
    show_cause(fn () => $take->iterable(new class implements IteratorAggregate {
        public function getIterator(): Iterator
        {
            throw new LogicException('no iterator');
        }
    }));
});
lines(java('bridge.Adapted')->iterable(new DatePeriod(new DateTime('2024-02-28Z'), new DateInterval('P1D'), 1)));

// foreach takes it, but it is no Traversable, and in Java no Iterator.
class Letters implements Java\java\lang\Iterable_
{
    public function iterator()
    {
        return new ArrayIterator(['a']);
    }
}
lines(java('bridge.Adapted')->iterable(new Letters()));
show_cause(fn () => java('bridge.Adapted')->iterator(new Letters()));

lines(java('bridge.Adapted')->iterable(new class implements IteratorAggregate {
    public function getIterator(): Traversable
    {
        return java('java.util.List')->of('b');
    }
}));
--EXPECT--
passed
yielding a
true true "a"
yielding b
"b" false false
"java.util.NoSuchElementException" "java.lang.UnsupportedOperationException"
[[Integer 1], null][[Integer 1], null]
[Double 1.5][Double 1.5]
[]
[BigDecimal 1.10, BigDecimal 2]
fixed
x,y
true
Exception: Cannot rewind a generator that was already run
ValueError: An element of a Traversable must be a decimal number to fit java.math.BigDecimal, not "two"
TypeError: An element of a Traversable must be of type java.lang.Object, resource given
TypeError: bridge.Adapted.list(Generator) matches no method
LogicException: no iterator
[OffsetDateTime 2024-02-28T00:00Z, OffsetDateTime 2024-02-29T00:00Z]
[String a]
TypeError: bridge.Adapted.iterator(Letters) matches no method
[String b]
