--TEST--
exit(), a fatal error and a timeout in a callback let native code return first
--FILE--
<?php

require __DIR__ . '/bridge.inc';

$endings = ['exit(3)', 'str_repeat("x", 1 << 30)', 'set_time_limit(1); while (true) { }'];
foreach ($endings as $ending) {
    $result = run_php(sprintf('
        require %s;
        register_shutdown_function(fn () => show("shutdown", relay()->add(1, 2)));
        jnibridge_register_natives(relay(), ["step" => function () { %s; }]);
        try {
            relay()->call(1);
        } finally {
            echo "the script goes on\n";
        }', var_export(__DIR__ . '/bridge.inc', true), $ending), ['display_errors' => 0, 'memory_limit' => '64M'], [], [
        'USE_ZEND_ALLOC' => '1',
    ]);
    echo $result['output'], 'status ', $result['status'], "\n";
}
--EXPECT--
native code cleans up
"shutdown" 3
status 3
native code cleans up
"shutdown" 3
status 255
native code cleans up
"shutdown" 3
status 255
