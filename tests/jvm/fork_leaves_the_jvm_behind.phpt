--TEST--
A child of pcntl_fork() is refused the JVM, and the parent keeps it
--EXTENSIONS--
pcntl
--SKIPIF--
<?php require __DIR__ . '/../support/helpers.inc'; skip_if_jvm_is_shared(); ?>
--FILE--
<?php
require __DIR__ . '/jvm.inc';

function in_child(Closure $work): void
{
    $child = pcntl_fork();
    if ($child === 0) {
        $work();
        exit(7);
    }
    pcntl_waitpid($child, $status);
    show(pcntl_wifexited($status) ? pcntl_wexitstatus($status) : 'killed');
}

in_child(fn () => show(java('java.lang.Math')->max(1, 2)));

$list = java('java.util.ArrayList')->new([1]);
$array = java('int[]')->new(1);
fixture('Work')->printAtShutdown('the hook ran once');
$list->size();
in_child(function () use ($list, $array) {
    show_thrown(fn () => $list->size());
    show_thrown(fn () => $array[0]);
    show_thrown(fn () => java('java.util.HashMap'));
    show_thrown(fn () => jnibridge_jvm_start());
    show_thrown(fn () => jnibridge_jvm_info());
});
java('java.lang.System')->gc();
show($list->size());
?>
--EXPECTF--
2
7
JniBridge\JniError: The JVM does not survive a fork: start it after pcntl_fork(), in each process that needs it
JniBridge\JniError: The JVM does not survive a fork: %s
JniBridge\JniError: The JVM does not survive a fork: %s
JniBridge\JniError: The JVM does not survive a fork: %s
JniBridge\JniError: The JVM does not survive a fork: %s
7
1
the hook ran once
