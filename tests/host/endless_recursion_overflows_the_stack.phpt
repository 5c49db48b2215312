--TEST--
Endless recursion through JNI is a StackOverflowError, in a Fiber too
--FILE--
<?php
require __DIR__ . '/host.inc';

$memory = scenarios('Memory');
$misuse = scenarios('Misuse');
jnibridge_register_natives($misuse, [
    'callback' => fn ($class, int $depth) => $depth === 0 ? 0 : 1 + $class->run('call_back', $depth - 1),
]);
$recurse = function () use ($memory, $misuse) {
    echo thrown(fn () => $memory->run('recurse', 'recurse'))->javaClass, "\n";
    echo thrown(fn () => $misuse->run('call_back', -1))->javaClass, "\n";
    echo $misuse->run('call_back', 25), "\n";
};
$recurse();
(new Fiber($recurse))->start();
?>
--EXPECT--
java.lang.StackOverflowError
java.lang.StackOverflowError
25
java.lang.StackOverflowError
java.lang.StackOverflowError
25
