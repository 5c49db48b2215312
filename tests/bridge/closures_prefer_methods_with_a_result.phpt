--TEST--
Of two interfaces that suit a closure's parameters, the one with a result wins
--FILE--
<?php

require __DIR__ . '/bridge.inc';

// It runs each task on the caller's thread, which a thread-safe PHP allows too.
$executor = jnibridge_jvm_extend('java.util.concurrent.AbstractExecutorService', [
    'execute' => fn ($self, $task) => $task->run(),
]);
show($executor->submit(fn () => 42)->get(), $executor->submit(function (): void {
})->get());
show($executor->submit(jnibridge_cast(fn () => 42, 'java.lang.Runnable'))->get());

// In a list, a closure needs an interface: from the signature, or else from a cast.
show($executor->invokeAll([fn () => 2])[0]->get());
show(thrown(fn () => $executor->invokeAll(java('java.util.ArrayList')->new([fn () => 1])))->javaClass);
show($executor->invokeAll([jnibridge_cast(fn () => 1, 'java.util.concurrent.Callable')])[0]->get());
--EXPECT--
42 null
null
2
"java.lang.ClassCastException"
1
