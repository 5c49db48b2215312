<?php

/**
 * What scripts/soak runs: one worker that serves most of the requests, then recycling and reloads. Its arguments are
 * the JIT's mode and the number of requests.
 */

declare(strict_types=1);

namespace JniBridge\Tests\Fpm;

require __DIR__ . '/soak.inc';

/** The JVM's compilers are at work in the first steps; memory must be flat from the last of those on. */
const WARM_UP_STEPS = 3;
const STEADY_STEPS = 8;
const RELOAD_STEPS = 2;
const RELOADS_PER_STEP = 10;
const GROWTH_LIMIT_KILOBYTES = 4096;

$step = intdiv((int) ($argv[2]), STEADY_STEPS + RELOAD_STEPS);
$soak = new Soak($argv[1]);
$sizes = [];
for ($i = 1; $i <= STEADY_STEPS; $i++) {
    $soak->mix($step);
    $soak->timeOut();
    $sizes[$i] = $soak->workerKilobytes();
    printf("%7d requests: the worker holds %.1f MB\n", array_sum($soak->endings), $sizes[$i] / 1024);
}
$survived = count($soak->workers) === 1;

for ($i = 0; $i < RELOAD_STEPS * RELOADS_PER_STEP; $i++) {
    $soak->reload(requestsPerWorker: 200);
    $soak->mix(intdiv($step, RELOADS_PER_STEP));
}
$soak->finish();

printf("%d requests, %d reloads, %d workers\n", array_sum($soak->endings), $i, count($soak->workers));
foreach ($soak->endings as $ending => $count) {
    printf("%7d %s\n", $count, $ending);
}
$flat = $sizes[STEADY_STEPS] - $sizes[WARM_UP_STEPS] < GROWTH_LIMIT_KILOBYTES;
echo $survived ? '' : "The first worker was replaced.\n", $flat ? '' : "The worker grew.\n";
exit($survived && $flat ? 0 : 1);
