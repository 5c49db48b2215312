--TEST--
A callback that ends the request, or is abandoned, while it makes an object or waits for one leaves the key free
--EXTENSIONS--
pcntl
--SKIPIF--
<?php
require __DIR__ . '/../threads/skip_if_thread_safe.inc';
require __DIR__ . '/../fpm/pool.inc';
PHP_ZTS || JniBridge\Tests\Fpm\Pool::skipIfAbsent();
?>
--FILE--
<?php

require __DIR__ . '/../fpm/pool.inc';

$pool = new JniBridge\Tests\Fpm\Pool(['display_errors' => 0]);
$prelude = <<<'PHP'
    use Java\java\lang\{StringBuilder, Thread};
    use Java\java\util\concurrent\{CountDownLatch, Executors};

    function fail() { eval('function twice() {} function twice() {}'); }

    /** Has a thread that outlives the request ask for the key, and returns once it has. */
    function ask(Closure $make) {
        $started = new CountDownLatch(1);
        jnibridge_jvm_once('threads', fn () => Executors::newCachedThreadPool())->submit(function () use ($make, $started) {
            $started->countDown();
            jnibridge_jvm_once(KEY, $make);
        });
        $started->await();
        usleep(50_000);
    }
    PHP;

$endings = [
    'the maker is abandoned' => 'ask(function () { while (true) usleep(1000); });',
    'the maker has a fatal error' => 'ask(fn () => [usleep(100_000), fail()]); jnibridge_jvm_once(KEY, fn () => exit);',
    'a waiter is abandoned' => 'jnibridge_jvm_once(KEY, fn () => [ask(fn () => exit), fail()]);',
    'a waiter times out' =>
        'ask(function () { for (set_time_limit(1); true; Thread::yield()); }); jnibridge_jvm_once(KEY, fn () => exit);',
];
foreach ($endings as $name => $ending) {
    $make = 'echo jnibridge_jvm_once(KEY, fn () => new StringBuilder("made"));';
    echo "$name: ", $pool->run("$prelude const KEY = '$name'; $ending"), $pool->run("$prelude const KEY = '$name'; $make"), "\n";
}
echo json_encode($pool->complaints()), "\n";
?>
--EXPECT--
the maker is abandoned: made
the maker has a fatal error: made
a waiter is abandoned: made
a waiter times out: made
[]
