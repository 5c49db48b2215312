<?php

/**
 * Calls to a shared JVM beside py4j's, and beside those to an embedded JVM, as the cores get scarce.
 *
 * A time is the mean over a long round, as one client sees it. The best of many short rounds would be the one in
 * which a client had the cores to itself.
 */

declare(strict_types=1);

namespace JniBridge\Bench;

require __DIR__ . '/../jvm/peers.inc';
require __DIR__ . '/site.inc';

const WARM_UP_NANOSECONDS = 500_000_000;
const PASS_NANOSECONDS = 100_000_000;
const PASSES = 5;

/** A client looks at the clock after this many calls. */
const BATCH = 100;

/** Each has its statement in PHP and in Python, and the number of calls that the statement makes. */
const CALLS = [
    'Static call' => ['php' => 'Java\java\lang\Math::max($i, 1)', 'python' => 'maximum(i, 1)', 'calls' => 1],
    '16-byte string in' => ['php' => '$one->setText($text)', 'python' => 'set_text(text)', 'calls' => 1],
    '16-byte string out' => ['php' => '$one->getText()', 'python' => 'get_text()', 'calls' => 1],
    'New object' => ['php' => 'new Java\Workload()', 'python' => 'workload()', 'calls' => 1],
    'Interface callback' => [
        'php' => 'Java\Workload::callBack($operator, ' . BATCH . ')',
        'python' => 'call_back(operator, ' . BATCH . ')',
        'calls' => BATCH,
    ],
];

const BUSY_LOOP = 'echo "true\n";
    stream_set_blocking(STDIN, false);
    while (fgets(STDIN) === false && !feof(STDIN)) {
        for ($i = 0; $i < 10_000_000; $i++);
    }';

/**
 * @param list<string> $command
 * @return list<Child>
 */
function children(int $count, array $command): array
{
    $children = [];
    while (count($children) < $count) {
        $children[] = new Child($command);
    }
    return $children;
}

/**
 * Nanoseconds for a call while all the clients are making it.
 *
 * @param list<Child> $clients
 */
function call_time(array $clients, string $statement, int $calls, int $nanoseconds): float
{
    $start = hrtime(true);
    foreach ($clients as $client) {
        $client->send([$statement, intdiv(BATCH, $calls), $start + $nanoseconds]);
    }
    $runs = array_sum(array_map(static fn (Child $client): int => $client->receive(), $clients));
    return (hrtime(true) - $start) * count($clients) / ($runs * $calls);
}

/**
 * The median time of each call on each side, which take turns.
 *
 * @param array<string, list<Child>> $sides
 * @return array<string, array<string, float>>
 */
function call_times(array $sides): array
{
    $times = [];
    for ($pass = 0; $pass <= PASSES; $pass++) {
        $length = $pass === 0 ? WARM_UP_NANOSECONDS : PASS_NANOSECONDS;
        foreach (CALLS as $name => $call) {
            foreach ($sides as $side => $clients) {
                $statement = $call[$side === 'py4j' ? 'python' : 'php'];
                $times[$name][$side][] = call_time($clients, $statement, $call['calls'], $length);
            }
        }
    }
    $afterWarmUp = static fn (array $passes): float => median(array_slice($passes, 1));
    return array_map(static fn (array $bySide): array => array_map($afterWarmUp, $bySide), $times);
}

/** @param list<string> $prefix comes before the command of each client, and of py4j's JVM */
function compare_calls(
    string $situation,
    ?float $target,
    int $clients = 1,
    array $prefix = [],
    int $busyProcesses = 0,
): void {
    $py4j = trim(output_of(__DIR__ . '/peers/provide-py4j'));
    $classPath = implode(':', [...CLASS_PATH, "$py4j/share/py4j/*"]);
    $java = [java_home() . '/bin/java', '-XX:+UseSerialGC', '-cp', $classPath];
    $gateway = new Child([...$prefix, ...$java, __DIR__ . '/peers/Gateway.java']);
    [$port, $password] = $gateway->greeting;

    $shared = new Site('shared');
    $commands = [
        'shared' => $shared->command(__DIR__ . '/client.inc', 'calls'),
        'py4j' => ["$py4j/bin/python", __DIR__ . '/peers/client.py', "$port", $password],
        'embedded' => (new Site('embedded'))->command(__DIR__ . '/client.inc', 'calls'),
    ];
    $sides = array_map(static fn (array $command): array => children($clients, [...$prefix, ...$command]), $commands);
    $busy = children($busyProcesses, [PHP_BINARY, '-n', '-r', BUSY_LOOP]);

    foreach (call_times($sides) as $name => $times) {
        $isCallback = CALLS[$name]['calls'] > 1;
        report("$name, $situation", $times['shared'], 'py4j', $times['py4j'], $isCallback ? null : $target);
        if ($name === array_key_first(CALLS) || $isCallback) {
            report("$name, $situation", $times['shared'], 'embedded', $times['embedded']);
        }
    }

    foreach ([...$busy, ...array_merge(...array_values($sides)), $gateway] as $child) {
        $child->stop();
    }
    $shared->stop();
}

function first_allowed_core(): string
{
    preg_match('/^Cpus_allowed_list:\s*(\d+)/m', (string) file_get_contents('/proc/self/status'), $match);
    return $match[1];
}

only_without_jit();
start_workload();

compare_calls('free on all cores', 15);
// A shared JVM inherits the affinity of the client that starts it.
compare_calls('pinned to one core', 3, prefix: ['taskset', '--cpu-list', first_allowed_core()]);
compare_calls('eight busy clients', 3, clients: 8);
compare_calls('every core busy with other work', null, busyProcesses: (int) output_of('nproc'));
