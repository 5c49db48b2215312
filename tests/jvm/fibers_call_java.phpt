--TEST--
The JVM starts inside a Fiber, and everything works from one
--FILE--
<?php
require __DIR__ . '/jvm.inc';

$fiber = new Fiber(function () {
    Fiber::suspend(java('java.lang.Math')->max(1, 2));
    return java('java.lang.Math')->max(3, 4);
});
$first = $fiber->start();
$fiber->resume();
show([$first, $fiber->getReturn()]);

$work = function () {
    $list = java('java.util.ArrayList')->new(['bb', 'a']);
    $list->sort(fn ($a, $b) => java('java.lang.Integer')->compare(strlen($a), strlen($b)));
    show(iterator_to_array($list));
    show(java('java.util.logging.Logger')->getLogger('fiber')->getName());
    show_java_thrown(fn () => $list->get(5));
    show_java_thrown(fn () => fixture('Work')->recurse(0));
    show_java_thrown(fn () => java('java.util.ArayList'));
    show(thrown(fn () => $list->forEach(fn () => Fiber::suspend()))::class);
    java('java.lang.System')->gc();
    show(array_key_first(jnibridge_jvm_info()));
};

// From a Fiber within a Fiber, entered deep in the main stack, whose frames must survive.
function descend(int $levels, Closure $work): int
{
    if ($levels === 0) {
        (new Fiber(fn () => (new Fiber($work))->start()))->start();
        return 0;
    }
    return array_map(fn () => descend($levels - 1, $work) + 1, [0])[0];
}
show(descend(200, $work));
?>
--EXPECTF--
[2,4]
["a","bb"]
"fiber"
java.lang.IndexOutOfBoundsException
java.lang.StackOverflowError
JniBridge\LinkError: %s; did you mean java.util.ArrayList?
"FiberError"
"version"
200
