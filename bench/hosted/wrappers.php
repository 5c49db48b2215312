<?php

/** Libraries used through their Java wrappers, hosted and on the embedded JVM; and bytecode, beside `java -Xint`. */

declare(strict_types=1);

namespace JniBridge\Bench;

use RuntimeException;

require __DIR__ . '/../harness.php';

const PASSES = 3;
const PEER = 'the embedded JVM';
const CLASSES = __DIR__ . '/.build';
const EMPTY_LIBRARY = __DIR__ . '/../../tests/.build/libempty.so';

/** @param list<string> $command */
function output_of(array $command): string
{
    $line = exec(implode(' ', array_map(escapeshellarg(...), $command)), result_code: $status);
    return $status === 0 ? (string) $line : throw new RuntimeException('This failed: ' . implode(' ', $command));
}

function jdk_tool(string $name): string
{
    return getenv('JAVA_HOME') ? getenv('JAVA_HOME') . "/bin/$name" : $name;
}

/**
 * The commands that run a job hosted and on the JVM, with this pass's JIT.
 *
 * @return array{list<string>, list<string>}
 */
function job(string ...$arguments): array
{
    $jit = ['-dopcache.enable_cli=1', '-dopcache.file_update_protection=0', '-dopcache.jit_buffer_size=64M'];
    $php = [...php_command(...(jit_is_on() ? [...$jit, '-dopcache.jit=tracing'] : [])), __DIR__ . '/wrapper_jobs.inc'];
    return [[...$php, 'hosted', ...$arguments], [...$php, 'jvm', ...$arguments]];
}

/**
 * The least measurement that each command prints. They take turns, and must print the same result after it.
 *
 * @param list<list<string>> $commands
 * @return list<float>
 */
function least(array $commands, int $passes = PASSES): array
{
    [$least, $results] = [array_fill(0, count($commands), INF), []];
    for ($pass = 0; $pass < $passes; $pass++) {
        foreach ($commands as $index => $command) {
            [$measurement, $results[]] = explode(' ', output_of($command), 2);
            $least[$index] = min($least[$index], (float) $measurement);
        }
    }
    $results = array_unique($results);
    return count($results) === 1 ? $least : throw new RuntimeException('Results differ: ' . implode(', ', $results));
}

function report_megabytes(string $name, float $ours, float $theirs, ?float $target = null): void
{
    $ratio = $theirs / $ours;
    $sizes = [sprintf('%.1f MB', $ours), PEER, sprintf('%.1f MB', $theirs)];
    print_row($name, ...$sizes, ...[sprintf('%.2f×', $ratio), verdict($ratio, $target)]);
}

foreach (['getter' => "a wrapper's getter: MeCab's getStat()", 'walk' => 'a new wrapper: getNext()'] as $job => $name) {
    [$hosted, $embedded] = least(job($job));
    report($name, $hosted, PEER, $embedded, 2.0);
}

only_without_jit();

[$hostedScript, $embeddedScript] = job('words');
compare_commands('a whole script: MeCab splits a sentence', $hostedScript, PEER, $embeddedScript, 2.0);
[$bare] = least([[PHP_BINARY, __DIR__ . '/wrapper_jobs.inc', 'none', 'nothing']]);
[$hosted, $embedded] = least([$hostedScript, $embeddedScript]);
report_megabytes("its peak of resident memory, over bare PHP's", $hosted - $bare, $embedded - $bare, 2.0);

output_of([jdk_tool('javac'), '--release', '11', '-d', CLASSES, __DIR__ . '/Loops.java']);
$main = 'jnibridge_load_library($argv[1], [$argv[2]]); jnibridge_class("Loops")->main([$argv[3]]);';
foreach (['arithmetic' => 'int arithmetic and an array', 'calls' => 'three calls and their fields'] as $loop => $name) {
    [$hosted, $interpreted] = least([
        php_command('-r', $main, EMPTY_LIBRARY, CLASSES, $loop),
        [jdk_tool('java'), '-Xint', '-cp', CLASSES, 'Loops', $loop],
    ]);
    report("a turn of a bytecode loop: $name", $hosted, 'java -Xint', $interpreted, 0.5);
}

foreach ([100_000, 1_000_000] as $count) {
    $name = 'peak of resident memory, ' . number_format($count) . ' OpenCV Mats made and dropped';
    report_megabytes($name, ...least(job('mats', (string) $count), 1));
}
