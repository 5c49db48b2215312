--TEST--
The jobs of an executor that was shut down finish before the script's objects are destroyed
--SKIPIF--
<?php require __DIR__ . '/skip_if_thread_safe.inc';
--FILE--
<?php

require __DIR__ . '/threads.inc';

$queue = '
    $log = new class { public function __destruct() { echo " closed"; } };
    $pool = pool();
    foreach ([1, 2, 3] as $job) {
        $pool->execute(function () use ($job, $log) { pause(450); echo $job; });
    }';
show_script("$queue \$pool->shutdown(); exit(7);");
show_script("$queue register_shutdown_function(\$pool->shutdown(...));");
show_script('repeat(5, fn () => null); pool()->submit(fn () => 1)->get(); echo "open pools are left";');
show_script('
    $pool = pool();
    $pool->execute(fn () => [pause(50), exit(2)]);
    $pool->execute(fn () => print "dropped");
    $pool->shutdown();');
show_script('
    [$pool, $started] = [pool(), latch()];
    $pool->execute(function () use ($started) { for ($started->countDown(); true; usleep(1000)); });
    $started->await();
    $pool->shutdownNow();
    echo "an interrupted job is left";');
show_script('
    pcntl_async_signals(true);
    pcntl_signal(SIGALRM, fn () => exit(9));
    $pool = pool();
    $pool->execute(fn () => latch()->await());
    $pool->shutdown();
    pcntl_alarm(1);');
show_script('
    $log = new class { public $state = "open"; public function __destruct() { $this->state = "closed"; } };
    $started = latch();
    pool()->execute(function () use ($log, $started) { $started->countDown(); pause(100); echo $log->state; });
    $started->await();');
--EXPECT--
7 "123 closed"
0 "123 closed"
0 "open pools are left"
2 ""
0 "an interrupted job is left"
9 ""
0 "open"
