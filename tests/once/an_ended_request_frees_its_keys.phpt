--TEST--
However a request ends inside jnibridge_jvm_once(), a shutdown function or the next request can make the object
--EXTENSIONS--
pcntl
--SKIPIF--
<?php require __DIR__ . '/../fpm/pool.inc'; JniBridge\Tests\Fpm\Pool::skipIfAbsent(); ?>
--FILE--
<?php

require __DIR__ . '/../fpm/pool.inc';

$pool = new JniBridge\Tests\Fpm\Pool(['display_errors' => 0]);
$prelude = 'use Java\java\lang\{StringBuilder, Thread};
    function fail() { eval("function twice() {} function twice() {}"); }';

$endings = [
    'exit' => 'jnibridge_jvm_once(KEY, fn () => exit);',
    'fatal error' => 'jnibridge_jvm_once(KEY, fail(...));',
    'memory limit' => 'jnibridge_jvm_once(KEY, fn () => str_repeat("x", 1 << 30));',
    'timeout' => 'set_time_limit(1); jnibridge_jvm_once(KEY, function () { while (true); });',
    'fatal error beside a Fiber' =>
        '($fiber = new Fiber(fn () => jnibridge_jvm_once(KEY, fn () => Fiber::suspend())))->start(); fail();',
];
foreach ($endings as $name => $ending) {
    $make = 'echo jnibridge_jvm_once(KEY, fn () => new StringBuilder("made"));';
    echo "$name: ", $pool->run("$prelude const KEY = '$name'; $ending"), $pool->run("$prelude const KEY = '$name'; $make");
    echo ' ', $pool->run("$prelude const KEY = '$name, early'; register_shutdown_function(function () { $make }); $ending"), "\n";
}
echo json_encode($pool->complaints()), "\n";
?>
--EXPECT--
exit: made made
fatal error: made made
memory limit: made made
timeout: made made
fatal error beside a Fiber: made made
[]
