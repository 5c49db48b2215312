<?php

/** A worker that does 100,000 mixed jobs in one request: whether either heap grows, and what collecting costs. */

declare(strict_types=1);

namespace JniBridge\Bench;

require __DIR__ . '/peers.inc';
require __DIR__ . '/../../tests/lifetimes/worker.inc';

const JOBS = 100_000;

/** Between two collections garbage builds up, so the peaks of the run's two halves are compared. */
const FLAT_MEGABYTES = 8;
const MOST_PERCENT_COLLECTING = 10;

ini_set('memory_limit', '128M');
jnibridge_jvm_start([], ['-Xmx256m']);

$worker = new \MixedWorker();
$start = hrtime(true);
[$first, $second] = [$worker->run(JOBS / 2), $worker->run(JOBS / 2)];
$time = hrtime(true) - $start;

print_row('One of 100,000 mixed jobs', duration($time / JOBS), '', '', '', '');
foreach (['php' => "PHP's heap", 'java' => "Java's heap", 'resident' => 'the process'] as $key => $name) {
    print_row("Peak of $name in the first half", sprintf('%.1f MB', $first[$key] / (1 << 20)), '', '', '', '');
    report_memory("Growth of that peak in the second", ($second[$key] - $first[$key]) / (1 << 20), FLAT_MEGABYTES);
}
$percent = 100 * $worker->fullCollectionMilliseconds() * 1e6 / $time;
$verdict = sprintf('%d%% %s', MOST_PERCENT_COLLECTING, $percent < MOST_PERCENT_COLLECTING ? 'met' : 'MISSED');
print_row("Time in Java's full collections", sprintf('%.1f%%', $percent), '', '', '', $verdict);
$name = "Time in the $worker->collectingJobs jobs that had one, with the freeing of all garbage";
print_row($name, sprintf('%.1f%%', 100 * $worker->collectingNanoseconds / $time), '', '', '', '');
