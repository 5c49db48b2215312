<?php

/** Builds the Java side of the benchmarks, and runs the other bridges on the same JVM. */

declare(strict_types=1);

namespace JniBridge\Bench;

use RuntimeException;

require_once __DIR__ . '/../harness.php';

const BUILD_FOLDER = __DIR__ . '/.build';
const CLASS_PATH = [BUILD_FOLDER, '/usr/share/java/h2.jar'];

/** Runs a program with the JVM's home as JAVA_HOME, and returns its output. */
function output_of(string ...$command): string
{
    $environment = ['JAVA_HOME' => java_home()] + getenv();
    $process = proc_open(array_values($command), [1 => ['pipe', 'w']], $pipes, dirname(__DIR__, 2), $environment);
    $output = $process === false ? false : stream_get_contents($pipes[1]);
    if ($process === false || $output === false || proc_close($process) !== 0) {
        throw new RuntimeException('This command failed: ' . implode(' ', $command));
    }
    return $output;
}

function java_home(): string
{
    jnibridge_jvm_start();
    return jnibridge_jvm_info()['home'] ?? '';
}

function report_memory(string $name, float $megabytes, int $limit): void
{
    print_row($name, sprintf('%.2f MB', $megabytes), 'limit', "$limit MB", '', $megabytes <= $limit ? 'met' : 'MISSED');
}

/** Starts the JVM with the class Workload on its class path. */
function start_workload(): void
{
    $source = __DIR__ . '/Workload.java';
    $class = BUILD_FOLDER . '/Workload.class';
    if (!is_file($class) || filemtime($class) < filemtime($source)) {
        output_of(java_home() . '/bin/javac', '--release', '11', '-cp', CLASS_PATH[1], '-d', BUILD_FOLDER, $source);
    }
    jnibridge_jvm_start(CLASS_PATH);
}

/** @return array<string, float> nanoseconds for each operation */
function times_from(string ...$command): array
{
    return json_decode(output_of(...[...$command, implode(':', CLASS_PATH)]), true, flags: JSON_THROW_ON_ERROR);
}

/** @return array<string, float> */
function plain_jni_times(): array
{
    $home = java_home();
    $program = BUILD_FOLDER . '/jni';
    $flags = ["-I$home/include", "-I$home/include/linux", "-L$home/lib/server", "-Wl,-rpath,$home/lib/server", '-ljvm'];
    output_of('cc', '-O2', '-o', $program, __DIR__ . '/peers/jni.c', ...$flags);
    return times_from($program);
}

/** @return array<string, array<string, float>> */
function bridge_times(): array
{
    $python = trim(output_of(__DIR__ . '/peers/provide-python'));
    return [
        'JPype' => times_from($python, __DIR__ . '/peers/python.py', 'jpype'),
        'pyjnius' => times_from($python, __DIR__ . '/peers/python.py', 'pyjnius'),
        'rjb' => times_from('ruby', __DIR__ . '/peers/rjb.rb'),
    ];
}
