--TEST--
A process started on one of Java's threads has the script's signal mask
--EXTENSIONS--
pcntl
--SKIPIF--
<?php require __DIR__ . '/skip_if_thread_safe.inc';
--FILE--
<?php

require __DIR__ . '/threads.inc';

$pool = pool();
show($pool->submit(function () {
    $child = proc_open(['sleep', '100'], [], $pipes);
    usleep(100000);
    proc_terminate($child, SIGINT);
    return proc_close($child);
})->get());
show($pool->submit(function () {
    $child = java('java.lang.ProcessBuilder')->new(['sleep', '100'])->start();
    $child->destroy();
    return $child->waitFor();
})->get());
--EXPECT--
2
143
