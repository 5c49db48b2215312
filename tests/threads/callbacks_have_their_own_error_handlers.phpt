--TEST--
A callback starts with the script's error handler, even while that runs, and its own stay its own
--SKIPIF--
<?php require __DIR__ . '/skip_if_thread_safe.inc';
--FILE--
<?php

require __DIR__ . '/threads.inc';

$pool = pool(2);
$warn = fn (string $text) => thrown(fn () => trigger_error($text, E_USER_WARNING))?->getMessage();
$pool->submit(fn () => null)->get();
set_error_handler(function (int $level, string $text) use ($pool, $warn) {
    if ($text === 'first') {
        show($pool->submit(fn () => $warn('second'))->get());
    }
    throw new ErrorException("handled $text");
});
show($warn('first'));

[$hasSet, $mayRestore] = [latch(), latch()];
set_error_handler(fn () => throw new ErrorException('by the passing handler'));
$job = $pool->submit(function () use ($hasSet, $mayRestore, $warn) {
    set_error_handler(fn () => throw new ErrorException("by the callback's"));
    $hasSet->countDown();
    $mayRestore->await();
    return $warn('');
});
$hasSet->await();
restore_error_handler();
show($warn('third'));
$mayRestore->countDown();
show($job->get(), $warn('fourth'));
--EXPECT--
"handled second"
"handled first"
"handled third"
"by the callback's" "handled fourth"
