<?php

/**
 * Busy FPM workers that make PDFs with Saxon and FOP from a cold start: one shared JVM, beside a JVM in each.
 *
 * The arguments, or else the variable WORKERS, give the sizes of the pools: WORKERS='8 16' scripts/bench shared.
 * The default is 8 and 64. With 64, the embedded JVMs take about 9 GB, and minutes if there are few cores.
 */

declare(strict_types=1);

namespace JniBridge\Bench;

use JniBridge\Tests\Fpm\{Pool, Request};
use RuntimeException;

require __DIR__ . '/site.inc';

const REQUESTS = 400;
const NEW_WORKERS = 5;
const EMBEDDED_WORKER_MEGABYTES = 200;

/** The unit of the times in /proc/PID/stat. */
const TICK_NANOSECONDS = 10_000_000;

function request_invoice(Pool $pool, int $number): Request
{
    return $pool->send(__DIR__ . '/pdfs/invoice.inc', ['INVOICE' => "$number"]);
}

function check_pdf(string $body): void
{
    $whole = str_starts_with($body, '%PDF-') && str_ends_with(rtrim($body), '%%EOF');
    if (!$whole || preg_match_all('~/Type /Page\b~', $body) !== 2) {
        throw new RuntimeException('This is no PDF of two pages: ' . substr($body, 0, 2000));
    }
}

/** A size that a file of /proc gives in kilobytes. */
function megabytes_in(string $file, string $field): float
{
    if (!preg_match("/^$field:\s*(\d+) kB/m", (string) file_get_contents($file), $match)) {
        throw new RuntimeException("$file has no $field");
    }
    return $match[1] / 1024;
}

/** A page that several processes map is divided among them. */
function proportional_megabytes(int $pid): float
{
    return megabytes_in("/proc/$pid/smaps_rollup", 'Pss');
}

/** The user and system time of a process and of the children that it has waited for, in nanoseconds. */
function processor_time(int $pid): float
{
    $fieldsAfterName = explode(' ', (string) strrchr((string) file_get_contents("/proc/$pid/stat"), ')'));
    return array_sum(array_slice($fieldsAfterName, 12, 4)) * TICK_NANOSECONDS;
}

/** A reload replaces every worker. One new worker is enough, and is not timed while others are being forked. */
function new_worker_time(Pool $pool): float
{
    $times = [];
    for ($number = 1; $number <= NEW_WORKERS; $number++) {
        $pool->reload(['pm.max_children' => 1], static fn () => null);
        $start = hrtime(true);
        $body = request_invoice($pool, $number)->answer()['body'];
        $times[] = hrtime(true) - $start;
        check_pdf($body);
    }
    return median($times);
}

/** @return array{memory: float, processor: float, wall: float, first: float} megabytes and nanoseconds */
function make_pdfs(string $mode, int $workers): array
{
    $site = new Site($mode);
    $pool = $site->pool($workers);

    $start = hrtime(true);
    foreach (Request::several(REQUESTS, $workers, fn (int $number) => request_invoice($pool, $number)) as $answer) {
        check_pdf($answer['body']);
    }
    $wall = hrtime(true) - $start;

    $jvm = $site->jvmProcesses($pool, 'require ' . var_export(__DIR__ . '/pdfs/start.inc', true));
    $processes = [...$pool->workers(), ...$jvm];
    $figures = [
        'memory' => array_sum(array_map(proportional_megabytes(...), $processes)),
        'processor' => array_sum(array_map(processor_time(...), $processes)),
        'wall' => $wall,
        'first' => new_worker_time($pool),
    ];
    $pool->stop();
    $site->stop();
    return $figures;
}

function compare_pools(int $workers): void
{
    if ($workers * EMBEDDED_WORKER_MEGABYTES > megabytes_in('/proc/meminfo', 'MemAvailable')) {
        throw new RuntimeException("There is too little memory for $workers embedded JVMs. Set WORKERS to fewer");
    }
    $shared = make_pdfs('shared', $workers);
    $embedded = make_pdfs('embedded', $workers);

    $name = REQUESTS . " PDFs, $workers workers";
    print_row(
        "$name: memory (PSS)",
        number_format($shared['memory']) . ' MB',
        'embedded',
        number_format($embedded['memory']) . ' MB',
        sprintf('%.2f×', $embedded['memory'] / $shared['memory']),
        verdict($embedded['memory'] / $shared['memory'], 3),
    );
    report("$name: processor time", $shared['processor'], 'embedded', $embedded['processor'], 2.5);
    report("$name: wall time", $shared['wall'], 'embedded', $embedded['wall']);
    report("$name: a new worker's first request", $shared['first'], 'embedded', $embedded['first'], 10);
}

only_without_jit();

$sizes = array_slice($argv, 1) ?: explode(' ', getenv('WORKERS') ?: '8 64');
foreach ($sizes as $size) {
    compare_pools((int) $size > 0 ? (int) $size : throw new RuntimeException("'$size' is no number of workers"));
}
