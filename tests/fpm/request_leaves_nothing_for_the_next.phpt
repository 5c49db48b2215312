--TEST--
However a request ends, the next finds none of its thread-locals, its interrupt, its context loader or its System.out
--EXTENSIONS--
pcntl
--SKIPIF--
<?php require __DIR__ . "/pool.inc"; JniBridge\Tests\Fpm\Pool::skipIfAbsent(); ?>
--FILE--
<?php

require __DIR__ . '/pool.inc';

$pool = new JniBridge\Tests\Fpm\Pool(['jnibridge.classpath' => fixture_classes('fpm')]);
$leftovers = 'jnibridge_jvm_class("fpm.Leftovers")';

echo $pool->run("{$leftovers}->leave(); echo {$leftovers}->find();"), "\n";

$endings = [
    'return' => '',
    'exception' => 'throw new Exception();',
    'exit in a callback' => 'jnibridge_jvm_class("java.util.Optional")->of(1)->ifPresent(fn () => exit);',
    'fatal error' => 'ini_set("memory_limit", "4M"); str_repeat("x", 8 << 20);',
    'exit in a Fiber' => '(new Fiber(fn () => exit))->start();',
    'late use' => "register_shutdown_function(fn () => {$leftovers}->leave());",
];
foreach ($endings as $name => $ending) {
    $pool->run("{$leftovers}->leave(); $ending");
    echo "$name: ", $pool->run("jnibridge_jvm_class('java.lang.System')->out->print({$leftovers}->find());"), "\n";
}
echo json_encode($pool->complaints()), "\n";
?>
--EXPECT--
[thread, local, inheritable, value, loader, name, priority, handler, in, out, err, interrupt]
return: []
exception: []
exit in a callback: []
fatal error: []
exit in a Fiber: []
late use: []
[]
