<?php

/**
 * jnibridge_parse beside PHP-Parser: Debian's, or the checkout that PHP_PARSER_FOLDER names. Each job starts from the
 * source, and frees its tree inside the timed loop.
 */

declare(strict_types=1);

namespace JniBridge\Bench;

use Closure;
use RuntimeException;

require __DIR__ . '/../harness.php';
require __DIR__ . '/../../tests/tokens/differential.inc';
require __DIR__ . '/../../tests/syntax/php_parser.inc';
require __DIR__ . '/jobs.inc';

const SMALL_SOURCE = '<?php namespace App; use Lib\Mail; echo (new Mail($to))->send("Hello, $name", 3);';
const LARGE_SOURCE_BYTES = 1_000_000;

const SPEED_TARGETS = ['parse' => 25, 'findNew' => 20, 'walk' => 3];
const MEMORY_TARGET = 8;
const JOB_NAMES = ['parse' => 'Parse', 'findNew' => 'Find each `new`, resolved', 'walk' => 'Parse and walk'];

/** @param list<string> $sources of which those that start with a namespace are joined */
function joined_source(array $sources): string
{
    $joined = '<?php';
    foreach (preg_grep('~^<\?php\s+(/\*.*?\*/\s+)?+namespace [\w\\\\]+;~s', $sources) as $source) {
        if (strlen($joined) < LARGE_SOURCE_BYTES) {
            $joined .= substr($source, strlen('<?php'));
        }
    }

    return $joined;
}

/**
 * @param list<string> $sources
 * @return Closure(int): void
 */
function loop_over(array $sources, Closure $job): Closure
{
    return static function (int $count) use ($sources, $job): void {
        for ($i = 0; $i < $count; $i++) {
            foreach ($sources as $source) {
                $job($source);
            }
        }
    };
}

/** @param list<string> $sources */
function check_answers(array $sources, Jobs $ours, Jobs $theirs): void
{
    foreach ($sources as $source) {
        if ($ours->findNew($source) !== $theirs->findNew($source) || $ours->walk($source) !== $theirs->walk($source)) {
            throw new RuntimeException('The answers differ for ' . substr($source, 0, 500));
        }
    }
}

/**
 * The bytes that all the trees take together. Each source is a fresh copy, which counts if its tree keeps it.
 *
 * @param list<string> $sources
 */
function memory_of_trees(array $sources, Jobs $jobs): int
{
    // A parser holds on to its last input and tokens, which are no part of a tree.
    $jobs->parse('');
    gc_collect_cycles();
    $before = memory_get_usage();
    $trees = array_map(static fn (string $source): mixed => $jobs->parse("$source\n"), $sources);
    $jobs->parse('');
    gc_collect_cycles();
    $bytes = memory_get_usage() - $before;
    unset($trees);

    return $bytes;
}

function size(int $bytes): string
{
    return $bytes < 1e6 ? three_digits($bytes / 1e3) . ' KB' : three_digits($bytes / 1e6) . ' MB';
}

function report_memory(string $input, int $ours, string $peer, int $theirs): void
{
    $ratio = $theirs / $ours;
    $verdict = verdict($ratio, MEMORY_TARGET);
    print_row("Memory of the trees, $input", size($ours), $peer, size($theirs), sprintf('%.2f×', $ratio), $verdict);
}

$ours = new OurJobs();
$theirs = new PhpParserJobs();
$peer = 'PHP-Parser ' . php_parser_major_version();
$symfony = array_map(file_get_contents(...), array_values(preg_grep('~^/usr/share/php/Symfony/~', corpus_files())));
$inputs = ['Symfony' => $symfony, 'one line' => [SMALL_SOURCE], '1 MB' => [joined_source($symfony)]];

foreach ($inputs as $input => $sources) {
    check_answers($sources, $ours, $theirs);
    foreach (SPEED_TARGETS as $job => $target) {
        $name = JOB_NAMES[$job] . ", $input";
        compare($name, loop_over($sources, $ours->$job(...)), $peer, loop_over($sources, $theirs->$job(...)), $target);
    }
    if (!jit_is_on()) {
        report_memory($input, memory_of_trees($sources, $ours), $peer, memory_of_trees($sources, $theirs));
    }
}
