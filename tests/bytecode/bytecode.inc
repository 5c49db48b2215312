<?php

/** Runs a Java program under `java` and hosted, and compares what the two print. */

declare(strict_types=1);

require_once __DIR__ . '/../support/helpers.inc';

/** Everything run here is over before an optimising compiler would pay. */
const QUICK_START = ['-XX:TieredStopAtLevel=1', '-XX:+UseSerialGC', '-XX:-UsePerfData'];

/** The host's fixed locale and charset. */
const HOST_PROPERTIES = ['-Duser.language=en', '-Duser.country=US', '-Dfile.encoding=UTF-8', '-Dstdout.encoding=UTF-8'];

/** A program that prints fewer lines than this shows too little. */
const LEAST_LINES = 25;

/** The newest release that the JDK under test compiles for. */
function jdk_release(): int
{
    $version = run_program([jdk_tool('java'), '--full-version'])['output'];
    return preg_match('/\d+/', $version, $match) ? (int) $match[0] : throw new RuntimeException('There is no java');
}

/** Compiles a source, and those below its folder that it uses. Returns the class folder. */
function compile_java(string $source, int $release, string $classes): string
{
    $result = run_program([
        jdk_tool('javac'),
        ...array_map(static fn (string $option): string => "-J$option", QUICK_START),
        ...['--release', (string) $release, '-encoding', 'UTF-8', '-proc:none', '-nowarn'],
        ...['-sourcepath', dirname($source), '-d', $classes, $source],
    ], folder: sys_get_temp_dir());
    return $result['status'] === 0 ? $classes : throw new RuntimeException("javac failed:\n$result[errors]");
}

/** @return list<string> */
function lines_under_java(string $classes, string $main): array
{
    $result = run_program([jdk_tool('java'), ...QUICK_START, ...HOST_PROPERTIES, '-cp', $classes, $main]);
    if ($result['status'] !== 0) {
        throw new RuntimeException("$main failed under java:\n$result[errors]");
    }
    return explode("\n", rtrim($result['output'], "\n"));
}

/**
 * What a process of its own prints, and then how it ended if that was badly.
 *
 * @return list<string>
 */
function lines_when_hosted(string $classes, string $main): array
{
    $code = 'jnibridge_load_library($argv[1], [$argv[2]]); jnibridge_class($argv[3])->main([]);';
    $php = php_command(['display_errors' => 'stderr', 'max_execution_time' => 120]);
    $result = run_program([...$php, '-r', $code, fixture_library('empty'), $classes, $main]);
    $lines = $result['output'] === '' ? [] : explode("\n", rtrim($result['output'], "\n"));
    if ($result['status'] !== 0 || $result['errors'] !== '') {
        $lines[] = "(exit $result[status]) " . trim($result['errors']);
    }
    return $lines;
}

/**
 * Describes each line that differs, up to $most of them.
 *
 * @param list<string> $java
 * @param list<string> $hosted
 * @return list<string>
 */
function differences(array $java, array $hosted, int $most): array
{
    $found = [];
    $last = min(max(count($java), count($hosted)), min(count($java), count($hosted)) + 1);
    for ($i = 0; $i < $last && count($found) < $most; $i++) {
        [$expected, $actual] = [$java[$i] ?? '(no more output)', $hosted[$i] ?? '(no more output)'];
        if ($expected !== $actual) {
            $found[] = sprintf("line %d\n  java:   %s\n  hosted: %s\n", $i + 1, $expected, $actual);
        }
    }
    return $found;
}

/** Runs programs/$name.java both ways, and prints "same" or the differences. */
function compare_program(string $name, int $release = 17): void
{
    $classes = compile_java(__DIR__ . "/programs/$name.java", $release, temporary_folder());
    $java = lines_under_java($classes, $name);
    if (count($java) < LEAST_LINES) {
        throw new RuntimeException("$name printed only " . count($java) . ' lines');
    }
    echo implode(differences($java, lines_when_hosted($classes, $name), 20)) ?: "same\n";
}
