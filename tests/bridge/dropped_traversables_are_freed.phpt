--TEST--
A Traversable lives as long as Java holds it, and no longer, even in a cycle
--FILE--
<?php

require __DIR__ . '/adapted.inc';

in_both_runtimes(function (Closure $class) {
    $take = $class('bridge.Adapted');
    $alive = new WeakMap();
    $watched = function (object $traversable) use ($alive) {
        $alive[$traversable] = true;
        return $traversable;
    };
    $collect = function () {
        java('java.lang.System')->gc();
        gc_collect_cycles();
    };

    $held = $take->iteratorOf($watched(generate('a', 'b')));
    $held->next();
    $take->iterable($watched(new ArrayObject([1])));
    $take->iterator($watched(generate(1, 2)))->next();
    $ring = $watched(new ArrayObject());
    $ring[] = $take->iterator($ring);
    unset($ring);
    $collect();
    $collect();
    show(count($alive), $held->next());
    unset($held);
    $collect();
    $collect();
    show(count($alive));
});
--EXPECT--
1 "b"
0
