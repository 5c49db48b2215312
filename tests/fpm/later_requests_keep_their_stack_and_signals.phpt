--TEST--
A thread that has left the JVM and come back has its signals, its whole stack and the guard below it
--EXTENSIONS--
pcntl
--SKIPIF--
<?php require __DIR__ . "/pool.inc"; JniBridge\Tests\Fpm\Pool::skipIfAbsent(); ?>
--FILE--
<?php

require __DIR__ . '/pool.inc';

$pool = new JniBridge\Tests\Fpm\Pool(['jnibridge.classpath' => fixture_classes('fpm'), 'hard_timeout' => 10]);

$mask = 'echo implode(preg_grep("/^SigBlk/", file("/proc/thread-self/status")));';
$before = $pool->run($mask);
$pool->run('jnibridge_jvm_class("java.lang.Math");');
var_dump($pool->run($mask) === $before && $before !== '');

$overflow = 'try {
    jnibridge_jvm_class("fpm.Leftovers")->recurse(0);
} catch (JniBridge\JavaException $exception) {
    echo $exception->javaClass, "\n";
}';
echo $pool->run($overflow);
echo $pool->run("(new Fiber(function () { $overflow }))->start();");

// array_map() recurses on the C stack, so the thread comes to the JVM from far down.
echo $pool->run("function descend(int \$levels) {
    if (\$levels > 0) {
        return array_map('descend', [\$levels - 1]);
    }
    $overflow
}
descend(2000);");

echo $pool->run('set_time_limit(1); $thread = jnibridge_jvm_class("java.lang.Thread"); for (;;) { $thread->yield(); }');
echo $pool->run('$group = jnibridge_jvm_class("java.lang.Thread")->currentThread()->getThreadGroup();
    $threads = jnibridge_jvm_class("java.lang.Thread")->getAllStackTraces()->keySet();
    foreach ($threads as $thread) {
        echo $thread->isDaemon() ? "" : "{$thread->getName()} in {$group->getName()}\n";
    }');
echo json_encode($pool->complaints()), "\n";
?>
--EXPECTF--
bool(true)
java.lang.StackOverflowError
java.lang.StackOverflowError
java.lang.StackOverflowError

Fatal error: Maximum execution time of 1 second exceeded in %s on line 1%A
php in main
[]
