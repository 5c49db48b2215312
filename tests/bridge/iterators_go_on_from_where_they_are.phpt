--TEST--
An Iterator that is passed for Java's goes on from where it is, and a second reading ends the first loudly
--FILE--
<?php

require __DIR__ . '/adapted.inc';

in_both_runtimes(function (Closure $class) {
    $take = $class('bridge.Adapted');
    $next = fn (Iterator $source) => ($each = $take->iterator($source))->hasNext() ? $each->next() : null;
    $queue = new SplQueue();
    array_map($queue->push(...), [1, 2, 3, 4]);
    $restarting = (function () {
        yield from [1];
        yield from [2];
        yield from [3, 4];
    })();
    $limited = new LimitIterator(generate(0, 1, 2, 3, 4, 5), 1, 4);

    foreach ([generate(1, 2, 3, 4), $restarting, new ArrayIterator([1, 2, 3, 4]), $limited, $queue] as $source) {
        $first = $next($source);
        $source->next();
        $take->iterator($source)->hasNext();
        show($first, $next($source), $next($source), $next($source), $next($source), $next($source));
    }

    foreach ([generate(1, 2), new ArrayIterator([1, 2])] as $source) {
        $source->next();
        show($next($source));
    }
    $ended = new ArrayIterator([1]);
    iterator_to_array($ended);
    show($next($ended));

    $shared = new ArrayIterator([1, 2]);
    [$earlier, $later] = [$take->iteratorOf($shared), $take->iteratorOf($shared)];
    show($earlier->next(), $later->next(), $later->next());
    show_cause(fn () => $earlier->hasNext());

    $aggregate = new ArrayObject([1, 2]);
    [$earlier, $later] = [$take->iteratorOf($aggregate), $take->iteratorOf($aggregate)];
    show($earlier->next(), $later->next(), $earlier->next(), $next($aggregate->getIterator()));
});
--EXPECT--
1 2 3 4 null null
1 2 3 4 null null
1 2 3 4 null null
1 2 3 4 null null
1 2 3 4 null null
2
2
null
1 1 2
LogicException: Java began to read this ArrayIterator again before an earlier reading had ended; pass an array instead
1 1 2 1
