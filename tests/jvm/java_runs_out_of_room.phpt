--TEST--
Java running out of heap or stack is an exception, and the JVM goes on
--FILE--
<?php
require __DIR__ . '/jvm.inc';

jnibridge_jvm_start([], ['-Xmx32m']);
$work = fixture('Work');
show_java_thrown(fn () => $work->fillHeap());
show_java_thrown(fn () => java('byte[]')->new(100_000_000));
show_java_thrown(fn () => java('java.util.Objects')->hashCode(str_repeat('x', 40_000_000)));
show_java_thrown(fn () => $work->recurse(0));

// Java and PHP call each other until the stack ends.
$again = function () use (&$again, $work) {
    $work->runLocked($again);
};
show(thrown($again) !== null);
show(java('java.lang.Math')->max(1, 2));
?>
--EXPECT--
java.lang.OutOfMemoryError
java.lang.OutOfMemoryError
java.lang.OutOfMemoryError
java.lang.StackOverflowError
true
2
