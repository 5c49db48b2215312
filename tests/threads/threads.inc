<?php

/** What the tests of callbacks on other threads share. */

declare(strict_types=1);

require_once __DIR__ . '/../bridge/bridge.inc';

function pool(int $threads = 1): JniBridge\JavaObject
{
    return java('java.util.concurrent.Executors')->newFixedThreadPool($threads);
}

function latch(int $count = 1): JniBridge\JavaObject
{
    return java('java.util.concurrent.CountDownLatch')->new($count);
}

/** Waits inside Java. */
function pause(int $milliseconds): void
{
    java('java.lang.Thread')->sleep($milliseconds);
}

/** Runs $work on a new thread after a delay, and then again after each further one. */
function repeat(int $milliseconds, Closure $work): JniBridge\JavaObject
{
    $timer = java('java.util.concurrent.Executors')->newSingleThreadScheduledExecutor();
    $unit = java('java.util.concurrent.TimeUnit')->MILLISECONDS;
    $timer->scheduleWithFixedDelay($work, $milliseconds, $milliseconds, $unit);
    return $timer;
}

function thread_name(): string
{
    return java('java.lang.Thread')->currentThread()->getName();
}

/** Runs code in a PHP of its own that has these helpers, and prints its exit status and output. */
function show_script(string $code, array $settings = []): void
{
    $settings += ['auto_prepend_file' => __FILE__, 'display_errors' => 0];
    $result = run_php($code, $settings, ['pcntl', 'posix', 'zlib']);
    show($result['status'], $result['output']);
}
