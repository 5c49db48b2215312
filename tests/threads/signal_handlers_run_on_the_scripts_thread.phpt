--TEST--
Signal handlers run on the script's thread, whatever callbacks do
--EXTENSIONS--
pcntl
posix
--SKIPIF--
<?php require __DIR__ . '/skip_if_thread_safe.inc';
--FILE--
<?php

require __DIR__ . '/threads.inc';

$threads = [];
$own = thread_name();
pcntl_signal(SIGUSR1, function () use (&$threads) {
    $threads[] = thread_name();
});
$raise = function () {
    posix_kill(getmypid(), SIGUSR1);
    pause(30);
    pcntl_signal_dispatch();
    declare(ticks=1) {
        for ($i = 0; $i < 3; $i++) {
            continue;
        }
    }
};
$pool = pool();
$pool->submit($raise)->get();
show($threads);
pcntl_signal_dispatch();
show($threads === [$own]);

pcntl_async_signals(true);
$pool->submit($raise)->get();
show($threads === [$own, $own]);

try {
    $pool->submit(fn () => [$raise(), throw new DomainException()])->get();
} catch (JniBridge\JavaException) {
    show('a failed call loses no signal', count($threads));
}

$pool->execute(fn () => [pause(30), posix_kill(getmypid(), SIGUSR1)]);
show(sleep(100) > 50, count($threads));
show(thrown(fn () => $pool->submit(fn () => pcntl_sigprocmask(SIG_BLOCK, [SIGTERM]))->get())->getPrevious()->getMessage());
--EXPECT--
[]
true
true
"a failed call loses no signal" 3
true 4
"pcntl_sigprocmask() cannot be called on another thread than the script's"
