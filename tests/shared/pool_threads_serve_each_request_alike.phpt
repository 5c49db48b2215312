--TEST--
A callback on a pool's thread has its own request's annex, and its thread in PHP ends with Java's
--EXTENSIONS--
pcntl
posix
--SKIPIF--
<?php require __DIR__ . '/../threads/skip_if_thread_safe.inc'; ?>
--INI--
jnibridge.jvm=shared
--FILE--
<?php
require __DIR__ . '/shared.inc';

$code = <<<'PHP'
    $pool = jnibridge_jvm_once('pool', fn () => java('java.util.concurrent.Executors')->newSingleThreadExecutor());
    jnibridge_jvm_start(%s);
    $finds = fn () => java('java.lang.Thread')->currentThread()->getContextClassLoader()->getResource('org/h2/Driver.class');
    show($pool->submit(jnibridge_cast($finds, 'java.util.concurrent.Callable'))->get() !== null);
    PHP;
foreach ([[debian_jar('h2')], [], [debian_jar('h2')], [debian_jar('commons-math3')]] as $jars) {
    echo request(sprintf($code, var_export($jars, true)));
}

$pool = java('java.util.concurrent.Executors')->newCachedThreadPool();
$barrier = java('java.util.concurrent.CyclicBarrier')->new(101);
for ($i = 0; $i < 100; $i++) {
    $pool->execute(fn () => $barrier->await());
}
$barrier->await();
$pool->shutdown();
$pool->awaitTermination(30, 'SECONDS');
$process = new JniBridge\Tests\Fpm\Process(getmypid());
show(eventually(fn () => $process->threads() < 20 && $process->descriptors() < 30));
?>
--EXPECT--
true
false
true
false
true
