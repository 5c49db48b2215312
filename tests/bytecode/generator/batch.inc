<?php

/** Writes a batch of seeded programs, and compares their output hosted with that under `java`. */

declare(strict_types=1);

namespace JniBridge\Tests\Generator;

use RuntimeException;

require_once __DIR__ . '/../bytecode.inc';
require_once __DIR__ . '/dice.inc';
require_once __DIR__ . '/type.inc';
require_once __DIR__ . '/scope.inc';
require_once __DIR__ . '/forms.inc';
require_once __DIR__ . '/expressions.inc';
require_once __DIR__ . '/statements.inc';
require_once __DIR__ . '/hierarchy.inc';
require_once __DIR__ . '/program.inc';

/**
 * Writes seedN/Main.java for each seed, and Batch.java, which runs them all. Returns the path of the latter.
 *
 * @param list<int> $seeds
 */
function write_batch(array $seeds, int $release, string $folder): string
{
    $calls = '';
    foreach ($seeds as $seed) {
        write_file("$folder/seed$seed/Main.java", (new Program($seed, $release))->source());
        $calls .= "System.out.println(\"seed $seed\");\nseed$seed.Main.main(arguments);\n";
    }
    write_file("$folder/support/Support.java", (string) file_get_contents(__DIR__ . '/Support.java'));
    $main = "public static void main(String[] arguments) {\n$calls}";
    return write_file("$folder/Batch.java", indented("public class Batch {\n$main\n}"));
}

/**
 * @param list<string> $lines
 * @return array<int, list<string>>
 */
function lines_by_seed(array $lines, int $seed): array
{
    $groups = [$seed => []];
    foreach ($lines as $line) {
        if (preg_match('/^seed (\d+)$/', $line, $match)) {
            $groups[$seed = (int) $match[1]] = [];
        } else {
            $groups[$seed][] = $line;
        }
    }
    return $groups;
}

/**
 * Leaves the sources in $folder and the classes in $folder/classes. Programs after one that ends the hosted process
 * are not compared.
 *
 * @param non-empty-list<int> $seeds
 * @return array{programs: int, lines: int, faults: list<string>}
 */
function compare_batch(array $seeds, int $release, string $folder): array
{
    $classes = compile_java(write_batch($seeds, $release, $folder), $release, "$folder/classes");
    $java = lines_by_seed(lines_under_java($classes, 'Batch'), $seeds[0]);
    $result = ['programs' => 0, 'lines' => 0, 'faults' => []];
    foreach (lines_by_seed(lines_when_hosted($classes, 'Batch'), $seeds[0]) as $seed => $hosted) {
        if (count($java[$seed]) < LEAST_LINES) {
            throw new RuntimeException("Seed $seed printed only " . count($java[$seed]) . ' lines');
        }
        $result['programs']++;
        $result['lines'] += count($java[$seed]);
        foreach (differences($java[$seed], $hosted, 1) as $difference) {
            $result['faults'][] = "seed $seed, release $release, $difference";
        }
    }
    return $result;
}
