--TEST--
A running JVM leaves loops that the function JIT has compiled alone
--FILE--
<?php

require __DIR__ . '/../bridge/bridge.inc';

$loop = '
    function add_up() {
        for ($sum = $outer = 0; $outer < 200000; $outer++) {
            for ($inner = 0; $inner < 3000; $inner++) {
                $sum += $inner & 3;
            }
        }
        return $sum;
    }
    jnibridge_jvm_class("java.util.List")->of(1)->forEach(fn () => null);
    echo add_up();';
$settings = ['opcache.enable_cli' => 1, 'opcache.file_update_protection' => 0, 'opcache.jit_buffer_size' => '32M'];
show(run_php($loop, $settings + ['opcache.jit' => 'function'], ['opcache'])['output']);
--EXPECT--
"900000000"
