--TEST--
max_execution_time interrupts Java, and shutdown functions can still use it
--FILE--
<?php
require __DIR__ . '/jvm.inc';

// In a shared JVM, only the time of the request's own thread counts.
foreach (['spinUntilInterrupted', is_jvm_shared() ? 'spinUntilInterrupted' : 'waitForSpinner'] as $method) {
    show_php(<<<PHP
        \$work = fixture('Work');
        register_shutdown_function(function () {
            java('java.lang.Thread')->sleep(1);
            echo "shut down in order\\n";
        });
        set_time_limit(1);
        \$work->$method();
        echo "went on\\n";
        PHP, ['hard_timeout' => 10, 'fatal_error_backtraces' => 0]);
}
?>
--EXPECTF--
Fatal error: Maximum execution time of 1 second exceeded in %s on line %d
shut down in order
status 255

Fatal error: Maximum execution time of 1 second exceeded in %s on line %d
shut down in order
status 255
