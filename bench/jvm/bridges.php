<?php

/** Each operation beside the fastest of JPype, pyjnius and rjb; the main ones also beside JPype and plain C. */

declare(strict_types=1);

namespace JniBridge\Bench;

require __DIR__ . '/peers.inc';
require __DIR__ . '/operations.inc';

const BRIDGE_TARGET = 2.0;
const JPYPE_TARGETS = [
    'static' => 5.0,
    'instance' => 5.0,
    'short in' => 3.0,
    'short out' => 3.0,
    'new' => 2.5,
    'callback' => 5.0,
    'list out' => 10.0,
    'table' => 10.0,
];
const C_TARGETS = ['static' => 0.67, 'instance' => 0.67];

/** The peers run in processes of their own, so the sides take turns a whole pass at a time. */
const PASSES = 3;

/**
 * @param array<string, float> $best
 * @param array<string, float> $times
 * @return array<string, float>
 */
function least(array $best, array $times): array
{
    foreach ($times as $key => $time) {
        $best[$key] = min($best[$key] ?? INF, $time);
    }
    return $best;
}

start_workload();
$operations = operations();
$own = $peers = $plain = [];
for ($pass = 0; $pass < PASSES; $pass++) {
    $own = least($own, array_map(fn (array $operation): float => best_times($operation[1])[0], $operations));
    $plain = least($plain, plain_jni_times());
    foreach (bridge_times() as $bridge => $times) {
        $peers[$bridge] = least($peers[$bridge] ?? [], $times);
    }
}

foreach ($operations as $key => [$name]) {
    $ours = $own[$key];
    $bridges = array_map(fn (array $times): float => $times[$key], $peers);
    asort($bridges);
    $fastest = (string) array_key_first($bridges);

    if ($fastest !== 'JPype' || !isset(JPYPE_TARGETS[$key])) {
        report($name, $ours, $fastest, $bridges[$fastest], BRIDGE_TARGET);
    }
    if (isset(JPYPE_TARGETS[$key])) {
        report($name, $ours, 'JPype', $bridges['JPype'], JPYPE_TARGETS[$key]);
    }
    if (isset($plain[$key])) {
        report($name, $ours, 'plain C JNI', $plain[$key], C_TARGETS[$key] ?? null);
    }
}
