<?php

/**
 * The jobs of wrappers.php, each the same script for both runtimes. A library cannot serve both in one process, so
 * each job has a process of its own. It prints a measurement, and a result on which the runtimes must agree.
 * Usage: php -d extension=jnibridge bench/hosted/wrapper_jobs.inc hosted|jvm JOB [ARGUMENT]
 */

declare(strict_types=1);

namespace JniBridge\Bench;

use Closure;
use JniBridge\JavaClass;

require __DIR__ . '/../harness.php';

const SENTENCE = '太郎は次郎が持っている本を花子に渡した。';

/** @return Closure(string): JavaClass */
function library(string $runtime, string $name, string $jar): Closure
{
    $classpath = ["/usr/share/java/$jar.jar"];
    if ($runtime === 'hosted') {
        jnibridge_load_library($name, $classpath);
        return jnibridge_class(...);
    }
    jnibridge_jvm_start($classpath);
    jnibridge_jvm_class('java.lang.System')->loadLibrary($name);
    return jnibridge_jvm_class(...);
}

/** Nodes are valid only while their tagger lives. */
function tagger(string $runtime): object
{
    $class = library($runtime, 'MeCab', 'MeCab-0.996');
    return $class('org.chasen.mecab.Tagger')->new('-r /dev/null -d /var/lib/mecab/dic/ipadic-utf8');
}

/** @param Closure(int): mixed $loop */
function warm_time(Closure $loop): float
{
    // The JVM's compiler gets one pass in which to finish.
    best_times($loop);
    return best_times($loop)[0];
}

/** @return array{float, mixed} nanoseconds a call */
function getter(string $runtime): array
{
    $tagger = tagger($runtime);
    $node = $tagger->parseToNode(SENTENCE);
    $loop = static function (int $count) use ($node): void {
        for ($i = 0; $i < $count; $i++) {
            $node->getStat();
        }
    };
    return [warm_time($loop), $node->getStat()];
}

/** @return array{float, mixed} nanoseconds a node */
function walk(string $runtime): array
{
    $tagger = tagger($runtime);
    $first = $tagger->parseToNode(str_repeat(SENTENCE, 20));
    $loop = static function (int $count) use ($first): int {
        for ($i = $nodes = 0; $i < $count; $i++) {
            for ($node = $first; $node !== null; $node = $node->getNext()) {
                $nodes++;
            }
        }
        return $nodes;
    };
    return [warm_time($loop) / $loop(1), $loop(1)];
}

function words(string $runtime): string
{
    $tagger = tagger($runtime);
    $words = '';
    for ($node = $tagger->parseToNode(SENTENCE); $node !== null; $node = $node->getNext()) {
        $words .= $node->getSurface() . '/';
    }
    return $words;
}

function mats(string $runtime, int $count): int
{
    $class = library($runtime, 'opencv_java460', 'opencv');
    [$mats, $type] = [$class('org.opencv.core.Mat'), $class('org.opencv.core.CvType')->CV_8UC1];
    for ($i = $cells = 0; $i < $count; $i++) {
        // Only Mat's finalizer frees the native half.
        $cells += $mats->zeros(16, 16, $type)->total();
    }
    return $cells;
}

/** @return array{float, mixed} the process's peak of resident megabytes */
function with_peak(mixed $result): array
{
    preg_match('/^VmHWM:\s*(\d+)/m', (string) file_get_contents('/proc/self/status'), $match);
    return [$match[1] / 1024, $result];
}

[, $runtime, $job] = $argv;
echo implode(' ', match ($job) {
    'getter' => getter($runtime),
    'walk' => walk($runtime),
    'nothing' => with_peak(0),
    'words' => with_peak(words($runtime)),
    'mats' => with_peak(mats($runtime, (int) $argv[3])),
}), "\n";
