--TEST--
An endless loop or recursion ends at max_execution_time, its finally blocks run, and the host still works
--FILE--
<?php
require __DIR__ . '/half.inc';

foreach (['spinLocked()', 'runLocked(true)', 'spinInFinally()', 'branchForEver(100)'] as $call) {
    $code = 'require ' . var_export(__DIR__ . '/half.inc', true) . ";
        register_shutdown_function(fn () => show(half('Partial')->twice(), half('Relay')->isLocked()));
        set_time_limit(1);
        half('Relay')->$call;";
    echo trim(run_php($code, ['display_errors' => 1, 'log_errors' => 0])['output']), "\n";
}
?>
--EXPECTF--
Fatal error: Maximum execution time of 1 second exceeded in %A
84 false
Fatal error: Maximum execution time of 1 second exceeded in %A
84 false
Fatal error: Maximum execution time of 1 second exceeded in %A
84 false
Fatal error: Maximum execution time of 1 second exceeded in %A
84 false
