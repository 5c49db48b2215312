<?php

/**
 * What `scripts/soak shared` runs: most of the requests on one JVM while workers are killed, then deploys, kills of the
 * JVM and reloads. Its argument is the number of requests.
 */

declare(strict_types=1);

namespace JniBridge\Tests\Fpm;

require __DIR__ . '/shared_soak.inc';

/** The JVM's compilers are at work in the first steps; the figures must be flat from the last of those on. */
const WARM_UP_STEPS = 3;
const STEADY_STEPS = 8;
const DEPLOY_STEPS = 2;
const STEPS_PER_TIMEOUTS = 2;
const KILL_ROUNDS_PER_STEP = 5;
const REQUESTS_PER_KILL = 10;
const DEPLOYS = 40;
const DEPLOYS_PER_REPORT = 8;

/** Sends requests until that many have been answered in all. */
function fill_to(SharedSoak $soak, float $requests): void
{
    $soak->mix((int) ceil($requests) - array_sum($soak->endings()));
}

function report(SharedSoak $soak, array $figures): array
{
    $parts = array_map(static fn (string $name) => "$figures[$name] $name", array_keys($figures));
    printf("%7d requests: %s\n", array_sum($soak->endings()), implode(', ', $parts));
    return $figures;
}

$step = (int) $argv[1] / (STEADY_STEPS + DEPLOY_STEPS);
$soak = new SharedSoak(requestsPerWorker: 200);
$figures = [];
for ($i = 1; $i <= STEADY_STEPS; $i++) {
    if ($i % STEPS_PER_TIMEOUTS === 0) {
        $soak->timeOut();
    }
    for ($round = 1; $round <= KILL_ROUNDS_PER_STEP; $round++) {
        $soak->killWorkers(REQUESTS_PER_KILL);
        fill_to($soak, $step * ($i - 1 + $round / KILL_ROUNDS_PER_STEP));
        $soak->killIdleWorkers();
    }
    $figures[$i] = report($soak, $soak->measureBoth());
}
$faults = implode('', SharedSoak::growth($figures[WARM_UP_STEPS], $figures[STEADY_STEPS]));

$figures = [];
for ($i = 1; $i <= DEPLOYS; $i++) {
    foreach ([$soak->deploy(...), $soak->killJvm(...), $soak->reload(...)] as $index => $upset) {
        $upset();
        fill_to($soak, $step * (STEADY_STEPS + DEPLOY_STEPS * ($i - 1 + ($index + 1) / 3) / DEPLOYS));
    }
    if ($i % DEPLOYS_PER_REPORT === 0) {
        $figures[$i] = report($soak, $soak->measureSurvivor());
    }
}
$faults .= implode('', SharedSoak::growth($figures[SharedSoak::KEPT_JVMS], $figures[DEPLOYS]));
$soak->finish();

printf("%d requests, %d workers\n", array_sum($soak->endings()), $soak->workerCount());
foreach ($soak->endings() + $soak->events as $name => $count) {
    printf("%7d %s\n", $count, $name);
}
echo $faults;
exit($faults === '' ? 0 : 1);
