<?php

/** The operations that every bridge is timed on. The keys are the names that the peers' scripts report. */

declare(strict_types=1);

namespace JniBridge\Bench;

use Closure;
use JniBridge\JavaException;

const TEXTS = [
    'short' => ['16-byte string', 'sixteen letters.', 1],
    'accented' => ['Short accented string', 'déjà vu, 野家', 1],
    'long' => ['64 KB ASCII string', 'x', 65536],
    'wide' => ['64 KB accented string', 'é野', 13107],
];

/**
 * A loop with the statement written into it, so that no call of ours is timed.
 *
 * @param array<string, mixed> $variables
 * @return Closure(int): void
 */
function repeating(string $statement, array $variables): Closure
{
    extract($variables);
    $names = array_filter(array_keys($variables), fn (string $name): bool => str_contains($statement, "\$$name"));
    $used = $names === [] ? '' : 'use ($' . implode(', $', $names) . ')';
    return eval("return static function (int \$n) $used { for (\$i = 0; \$i < \$n; \$i++) { $statement; } };");
}

/** @return array<string, array{string, Closure(int): mixed}> */
function operations(): array
{
    $workload = jnibridge_jvm_class('Workload');
    $variables = [
        'workload' => $workload,
        'one' => $workload->new(),
        'variants' => array_map(fn (int $which) => $workload->variant($which), [0, 1, 2]),
        'values' => [1, 0.5, 'a'],
        'strings' => $workload->strings(100_000),
        'few' => $workload->strings(1000),
        'ownStrings' => array_map(fn (int $number): string => "item number $number", range(0, 99_999)),
        'ownInts' => range(0, 99_999),
        'ownBytes' => str_repeat("\0", 1 << 20),
    ];
    $statements = [
        'static' => ['Static call', 'Java\java\lang\Math::max($i, 1)'],
        'instance' => ['Instance call', '$one->getNumber()'],
        'new' => ['New object', 'new Java\Workload()'],
        'object' => ['Call that returns an object', '$one->self()'],
        'overloaded' => ['One call site, three overloads', '$one->accept($values[$i % 3])'],
        'polymorphic' => ['One call site, three classes', '$variants[$i % 3]->getNumber()'],
        'field out' => ['Reading a field', '$number = $one->number'],
        'field in' => ['Writing a field', '$one->number = 1'],
        'exception' => ['Catching an exception', 'try { $workload->fail(); } catch (' . JavaException::class . ') {}'],
        'foreach' => ['foreach over 1,000 strings', 'foreach ($few as $item) {}'],
        'list out' => ['List of 100,000 strings out', 'jnibridge_to_php($strings)'],
        'list in' => ['List of 100,000 strings in', '$workload->takeStrings($ownStrings)'],
        'ints out' => ['int[100,000] out', 'jnibridge_to_php($workload->ints())'],
        'ints in' => ['int[100,000] in', '$workload->takeInts($ownInts)'],
        'bytes out' => ['1 MB byte[] out', '(string) $workload->bytes()'],
        'bytes in' => ['1 MB byte[] in', '$workload->takeBytes($ownBytes)'],
        'table' => ['10,000 × 20 JDBC cells', 'jnibridge_to_php($workload->table())'],
    ];

    $operations = array_map(fn (array $row): array => [$row[0], repeating($row[1], $variables)], $statements);
    foreach (TEXTS as $kind => [$title, $piece, $times]) {
        $own = ['one' => $workload->new(), 'text' => str_repeat($piece, $times)];
        $own['one']->setText($own['text']);
        $operations["$kind in"] = ["$title in", repeating('$one->setText($text)', $own)];
        $operations["$kind out"] = ["$title out", repeating('$one->getText()', $own)];
    }
    $operator = jnibridge_jvm_implement('java.util.function.IntUnaryOperator', ['applyAsInt' => fn (int $x) => $x]);
    $operations['callback'] = ['Interface callback', fn (int $count) => $workload->callBack($operator, $count)];
    return $operations;
}
