<?php

/** Whether either heap grows over ten million calls. */

declare(strict_types=1);

namespace JniBridge\Bench;

require __DIR__ . '/peers.inc';
require __DIR__ . '/operations.inc';

const CALLS = 10_000_000;
const CALLS_A_ROUND = 5;

/** The JVM's own tables and PHP's allocator move a little whatever the script does. */
const FLAT_MEGABYTES = 1;

/** @return array<string, int> */
function memory_in_use(): array
{
    // The serial collector leaves some dead objects in place, except at every fourth collection.
    $used = PHP_INT_MAX;
    for ($i = 0; $i < 4; $i++) {
        jnibridge_jvm_class('java.lang.System')->gc();
        $used = min($used, jnibridge_jvm_info()['heap']['used'] ?? 0);
    }
    return ["PHP's heap" => memory_get_usage(), "Java's heap" => $used];
}

start_workload();
$workload = jnibridge_jvm_class('Workload');
$variables = ['math' => jnibridge_jvm_class('java.lang.Math'), 'workload' => $workload, 'one' => $workload->new()];

$mixed = repeating(
    '$math->max($i, 1); $other = $workload->new(); $other->setText("text $i"); $other->self()->getText()',
    $variables,
);
$mixed(100_000);
$before = memory_in_use();
$mixed(CALLS / CALLS_A_ROUND);
foreach (memory_in_use() as $heap => $bytes) {
    report_memory("Growth of $heap over ten million calls", ($bytes - $before[$heap]) / (1 << 20), FLAT_MEGABYTES);
}
