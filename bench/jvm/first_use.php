<?php

/** What a script pays once: the start, a large class path, and the first use of a class or method. */

declare(strict_types=1);

namespace JniBridge\Bench;

require __DIR__ . '/peers.inc';

const RUNS = 5;
const FIRST_USE_NANOSECONDS = 80e6;
const FIRST_USE_MEGABYTES = 50;
const LARGE_JAR = BUILD_FOLDER . '/large.jar';

/**
 * The least time and resident memory that $code adds to a new process which has run $before.
 *
 * @return array{float, float} nanoseconds and megabytes
 */
function first_time(string $code, string $before = ''): array
{
    $script = <<<PHP
        \$resident = fn () => sscanf(strstr(file_get_contents('/proc/self/status'), 'VmRSS'), 'VmRSS: %d')[0] / 1024;
        $before;
        [\$memory, \$start] = [\$resident(), hrtime(true)];
        $code;
        echo hrtime(true) - \$start, ' ', \$resident() - \$memory;
        PHP;
    $runs = array_map(fn () => explode(' ', output_of(...php_command('-r', $script))), range(1, RUNS));
    return [(float) min(array_column($runs, 0)), (float) min(array_column($runs, 1))];
}

/** 60 MB in 30,000 entries that do not compress, and Workload. */
function build_large_jar(): void
{
    $file = jnibridge_jvm_class('java.io.FileOutputStream')->new(LARGE_JAR);
    $jar = jnibridge_jvm_class('java.util.zip.ZipOutputStream')->new($file);
    $entries = jnibridge_jvm_class('java.util.zip.ZipEntry');
    for ($i = 0; $i < 30_000; $i++) {
        $jar->putNextEntry($entries->new('filler/package' . $i % 300 . "/Class$i.class"));
        $jar->write(random_bytes(2000));
    }
    foreach (glob(BUILD_FOLDER . '/*.class') ?: [] as $class) {
        $jar->putNextEntry($entries->new(basename($class)));
        $jar->write(file_get_contents($class));
    }
    $jar->close();
}

only_without_jit();
start_workload();
if (!is_file(LARGE_JAR)) {
    build_large_jar();
}

$firstUse = 'jnibridge_jvm_class("java.lang.Math")->max(1, 2)';
[$time, $megabytes] = first_time($firstUse);
report('First use: start the JVM and make a call', $time, 'limit', FIRST_USE_NANOSECONDS, 1.0);
report_memory('First use: resident memory', $megabytes, FIRST_USE_MEGABYTES);

$startLarge = 'jnibridge_jvm_start([' . var_export(LARGE_JAR, true) . '])';
$firsts = [
    'First use, with -Xmx512m' => ["jnibridge_jvm_start([], ['-Xmx512m']); $firstUse", ''],
    'First use, with an option that is tried first' => ["jnibridge_jvm_start([], ['-Xms16m']); $firstUse", ''],
    'First use, of a class in a 60 MB jar' => ["$startLarge; jnibridge_jvm_class('Workload')->new()", ''],
    'First call on another class' => ['jnibridge_jvm_class("java.util.TreeMap")->new()->put(1, "a")', $firstUse],
    'First call of another method' => ['jnibridge_jvm_class("java.lang.Math")->floorMod(7, 2)', $firstUse],
    'First callback' => ['jnibridge_jvm_class("java.util.Optional")->of(1)->map(fn ($x) => $x)', $firstUse],
    'First bulk copy' => ['jnibridge_to_php(jnibridge_jvm_class("java.util.List")->of(1, "a"))', $firstUse],
];
foreach ($firsts as $name => [$code, $before]) {
    print_row($name, duration(first_time($code, $before)[0]), '', '', '', '');
}
