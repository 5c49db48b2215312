--TEST--
At the end, shutdown hooks run and threads that are still alive hold nothing up
--SKIPIF--
<?php require __DIR__ . '/../support/helpers.inc'; skip_if_jvm_is_shared(); ?>
--FILE--
<?php
require __DIR__ . '/jvm.inc';

$file = write_file(temporary_folder() . '/scratch', '');
show_php(<<<PHP
    fixture('Work')->startIdleThread();
    fixture('Work')->printAtShutdown('the hook ran');
    java('java.io.File')->new('$file')->deleteOnExit();
    \$pool = java('java.util.concurrent.Executors')->newScheduledThreadPool(1);
    \$pool->scheduleAtFixedRate(fn () => null, 0, 1, java('java.util.concurrent.TimeUnit')->MICROSECONDS);
    exit(3);
    PHP);
clearstatcache();
show(file_exists($file));

// Only a JVM that is halted in order writes this log. One that is not races the C library's destructors.
$result = run_php('jnibridge_jvm_start([], ["-Xlog:gc+exit*:stderr"]);');
show([$result['status'], str_contains($result['errors'], 'Heap')]);
?>
--EXPECT--
the hook ran
status 3
false
[0,true]
