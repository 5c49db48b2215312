<?php

/** Bulk copies to and from a shared JVM, beside an embedded one. */

declare(strict_types=1);

namespace JniBridge\Bench;

use Closure;

require __DIR__ . '/../jvm/peers.inc';
require __DIR__ . '/site.inc';

/** The statements that copy each into Java, and out of it. Their variables are in client.inc. */
const COPIES = [
    'List of 100,000 ints' => ['Java\Workload::takeIntegers($ints)', 'jnibridge_to_php($javaIntegers)'],
    'List of 100,000 strings' => ['Java\Workload::takeStrings($strings)', 'jnibridge_to_php($javaStrings)'],
    'Map of 100,000 strings to ints' => ['Java\Workload::takeMap($map)', 'jnibridge_to_php($javaMap)'],
    'int[100,000]' => ['Java\Workload::takeInts($ints)', 'jnibridge_to_php($javaInts)'],
    'double[100,000]' => ['Java\Workload::takeDoubles($doubles)', 'jnibridge_to_php($javaDoubles)'],
    '1 MB byte[]' => ['Java\Workload::takeBytes($smallText)', '$copy = (string) $smallBytes'],
    '16 MB byte[]' => ['Java\Workload::takeBytes($largeText)', '$copy = (string) $largeBytes'],
    '1 MB String' => ['$one->setText($smallText)', '$smallHolder->getText()'],
    '16 MB String' => ['$one->setText($largeText)', '$largeHolder->getText()'],
];

/** @return Closure(int): void */
function run_by(Child $client, string $statement): Closure
{
    return static function (int $count) use ($client, $statement): void {
        $client->send([$statement, $count, 0]);
        $client->receive();
    };
}

only_without_jit();
start_workload();

$shared = new Child((new Site('shared'))->command(__DIR__ . '/client.inc', 'bulk'));
$embedded = new Child((new Site('embedded'))->command(__DIR__ . '/client.inc', 'bulk'));
foreach (COPIES as $name => $statements) {
    foreach (array_combine(['in', 'out'], $statements) as $direction => $statement) {
        $loops = [run_by($shared, $statement), run_by($embedded, $statement)];
        // The first copy is slow, and would make the harness choose rounds that are too short.
        foreach ($loops as $loop) {
            $loop(1);
        }
        compare("$name $direction", $loops[0], 'embedded', $loops[1], 0.5);
    }
}
$shared->stop();
$embedded->stop();
