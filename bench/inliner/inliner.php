<?php

/** `jnibridge inline`, as a whole process, beside a round trip through ASM and beside ProGuard's inlining. */

declare(strict_types=1);

namespace JniBridge\Bench;

require __DIR__ . '/../harness.php';
require __DIR__ . '/../../tests/support/helpers.inc';
require __DIR__ . '/../../tests/support/zip.inc';

const MEMORY_LIMIT_MB = 60;

only_without_jit();
ini_set('memory_limit', '-1');

$folder = \temporary_folder();
$jars = [
    'Guava' => \debian_jar('guava'),
    'Lucene core' => (glob(\debian_jar('lucene-core-8*')) ?: [''])[0],
    'ICU4J' => \debian_jar('icu4j'),
    'XMLBeans' => \debian_jar('xmlbeans'),
    'Commons Math' => \debian_jar('commons-math3'),
];
$inline = static fn (string $jar): array
    => php_command(__DIR__ . '/../../bin/jnibridge', 'inline', $jar, '-o', "$folder/ours.jar");

// The system keeps only the peak of all children so far, so this comes before any JVM.
foreach ($jars as $jar) {
    command_loop($inline($jar))(1);
}
$megabytes = (getrusage(1)['ru_maxrss'] ?? INF) / 1024;
$verdict = $megabytes < MEMORY_LIMIT_MB ? 'met' : 'MISSED';
print_row('inline: peak memory', round($megabytes) . ' MB', 'limit', MEMORY_LIMIT_MB . ' MB', '', $verdict);

$asm = implode(PATH_SEPARATOR, [$folder, \debian_jar('asm'), \debian_jar('asm-tree')]);
command_loop(['javac', '-cp', $asm, '-d', $folder, __DIR__ . '/AsmRoundTrip.java'])(1);
foreach ($jars as $name => $jar) {
    [$ours, $roundTrip] = best_times(
        command_loop($inline($jar)),
        command_loop(['java', '-cp', $asm, 'AsmRoundTrip', $jar, "$folder/asm.jar"]),
    );
    report("inline $name", $ours, 'ASM round trip', $roundTrip, 8);

    // ProGuard refuses a jar that has an entry twice, so it gets the copy that the round trip made.
    $proguard = ['proguard', '@' . __DIR__ . '/inlining.pro', '-injars', "$folder/asm.jar(!META-INF/versions/**)"];
    $once = time_loop(command_loop([...$proguard, '-outjars', "$folder/" . basename($jar)]), 1);
    report("inline $name", $ours, 'ProGuard', $once, 20);
}

// Ten copies of Guava, each in packages of its own.
$guava = \zip_contents((string) file_get_contents($jars['Guava']));
$copies = [];
foreach (range(0, 9) as $copy) {
    $rename = static fn (array $texts): array => str_replace('com/google/', "co$copy/google/", $texts);
    $copies += array_combine($rename(array_keys($guava)), $rename($guava));
}
$tenfold = \write_file("$folder/tenfold.jar", \zip_bytes($copies));
$loop = static fn (string $jar, int $times) => static function (int $count) use ($jar, $times, $folder): void {
    for ($i = 0; $i < $count * $times; $i++) {
        jnibridge_inline_accessors([$jar => "$folder/ours.jar"]);
    }
};
compare('jnibridge_inline_accessors, Guava × 10', $loop($tenfold, 1), 'ten Guavas', $loop($jars['Guava'], 10), 0.5);
