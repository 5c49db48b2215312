<?php

/** Compiles, packs, inlines and runs Java programs. */

declare(strict_types=1);

require_once __DIR__ . '/../support/command.inc';
require_once __DIR__ . '/../support/zip.inc';

const ECJ_MAIN = 'org.eclipse.jdt.internal.compiler.batch.Main';
const QUICK_JVM = ['-XX:+UseSerialGC', '-XX:TieredStopAtLevel=1', '-Xshare:auto'];

/** The output of a program that must succeed. */
function output_of(array $command): string
{
    $result = run_program($command);
    if ($result['status'] !== 0) {
        throw new RuntimeException("$command[0] failed:\n{$result['output']}{$result['errors']}");
    }
    return $result['output'];
}

/** The files below a folder, by their relative paths. */
function folder_contents(string $folder): array
{
    $contents = [];
    $children = new RecursiveDirectoryIterator($folder, FilesystemIterator::SKIP_DOTS);
    foreach (new RecursiveIteratorIterator($children) as $file) {
        $contents[substr((string) $file, strlen($folder) + 1)] = file_get_contents((string) $file);
    }
    ksort($contents, SORT_STRING);
    return $contents;
}

/** Compiles sources, given by class name, with `javac 8`, `javac 9` or `ecj 8`. Returns the class files by path. */
function compiled(array $sources, string $compiler = 'javac 8'): array
{
    $folder = temporary_folder();
    $files = [];
    foreach ($sources as $name => $source) {
        $files[] = write_file("$folder/source/$name.java", $source);
    }
    [$tool, $release] = explode(' ', $compiler);
    $command = $tool === 'ecj'
        ? [jdk_tool('java'), ...QUICK_JVM, '-cp', debian_jar('eclipse-jdt-core'), ECJ_MAIN, "-$release"]
        : [jdk_tool('javac'), ...preg_filter('/^/', '-J', QUICK_JVM), '--release', $release];
    mkdir("$folder/classes");
    output_of([...$command, '-g', '-nowarn', '-proc:none', '-encoding', 'UTF-8', '-d', "$folder/classes", ...$files]);
    return folder_contents("$folder/classes");
}

/** The sources of the programs in programs/, by name. */
function program_sources(string ...$names): array
{
    return array_combine($names, array_map(fn ($name) => file_get_contents(__DIR__ . "/programs/$name.java"), $names));
}

/** The class files of one top-level class. */
function classes_of(string $name, array $classes): array
{
    return array_filter($classes, fn ($path) => preg_match("/^$name" . '[$.]/', $path), ARRAY_FILTER_USE_KEY);
}

/** Classes with accessors that need no compiler: a package of Guava's. */
function sample_classes(): array
{
    $guava = new JniBridge\ClassPath([debian_jar('guava')]);
    $classes = [];
    foreach (preg_grep('/^com\.google\.common\.base\.(Splitter|Joiner|Abstract)/', $guava->names()) as $name) {
        $classes[strtr($name, '.', '/') . '.class'] = $guava->read($name);
    }
    return $classes;
}

function jar_of(array $entries, string $name = 'in.jar'): string
{
    return write_file(temporary_folder() . "/$name", zip_bytes($entries));
}

/** Inlines a jar, and checks that a second pass changes nothing. Returns the report, with the result as `jar`. */
function inlined(string $jar, mixed ...$options): array
{
    $output = temporary_folder() . '/out.jar';
    $report = jnibridge_inline_accessors([$jar => $output], ...$options);
    jnibridge_inline_accessors([$output => "$output.again"], ...$options);
    if (file_get_contents($output) !== file_get_contents("$output.again")) {
        throw new RuntimeException("A second pass changed $jar");
    }
    return $report + ['jar' => $output];
}

/** `3 of 5 gone`, and the reasons for the rest. */
function summary_of(array $report): string
{
    $reasons = array_unique(array_column($report['kept'], 'reason'));
    sort($reasons);
    $gone = count($report['removed']);
    return "$gone of " . ($gone + count($report['kept'])) . ' gone' . ($reasons ? '; ' . implode(', ', $reasons) : '');
}

/** Runs each [class path, main class] in one JVM, and returns what each printed, under the same keys. */
function outputs_of(array $programs): array
{
    $arguments = array_merge(...array_values($programs));
    $output = output_of([jdk_tool('java'), ...QUICK_JVM, '-cp', fixture_classes('inliner'), 'Runner', ...$arguments]);
    return array_combine(array_keys($programs), explode('<end of program>', $output, -1));
}

/**
 * Checks rewritten jars, given by their originals, with HotSpot's verifier and resolver.
 *
 * @return array{faults: string, classes: int, references: int}
 */
function link_check(array $jars, array $dependencies = []): array
{
    $pairs = array_merge(...array_map(null, array_keys($jars), $jars));
    $command = [jdk_tool('java'), ...QUICK_JVM, '-cp', fixture_classes('inliner'), 'LinkCheck'];
    $result = run_program([...$command, implode(PATH_SEPARATOR, $dependencies), ...$pairs]);
    if ($result['status'] !== 0 || !preg_match('/^(\d+) (\d+)$/m', $result['errors'], $counts)) {
        throw new RuntimeException("LinkCheck failed:\n{$result['errors']}");
    }
    return ['faults' => $result['output'], 'classes' => (int) $counts[1], 'references' => (int) $counts[2]];
}

/** Inlines each program's jar and runs it before and after. Prints any difference or fault; returns the reports. */
function compare_programs(array $jars, array $options = []): array
{
    $reports = $runs = $pairs = [];
    foreach ($jars as $name => $jar) {
        $reports[$name] = inlined($jar, ...$options[$name] ?? []);
        $main = explode(' ', $name)[0];
        $beside = implode(array_map(fn ($path) => PATH_SEPARATOR . $path, $options[$name]['classpath'] ?? []));
        $runs["$name before"] = [$jar . $beside, $main];
        $runs["$name after"] = [$reports[$name]['jar'] . $beside, $main];
        $pairs[$jar] = $reports[$name]['jar'];
    }
    $outputs = outputs_of($runs);
    foreach ($reports as $name => &$report) {
        $report['output'] = $outputs["$name after"];
        if ($report['output'] !== $outputs["$name before"]) {
            echo "$name printed\n", $outputs["$name before"], "and now prints\n", $report['output'];
        }
    }
    echo link_check($pairs)['faults'];
    return $reports;
}

/** One line for each instruction of a method, such as `getfield x`. */
function instructions_of(string $class, string $method): array
{
    $methods = array_column(jnibridge_class_file($class)['methods'], 'code', 'name');
    return array_map(
        fn ($step) => rtrim("{$step['opcode']} " . ($step['constant']['name'] ?? $step['local'] ?? '')),
        $methods[$method]['instructions'],
    );
}
