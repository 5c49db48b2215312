<?php

declare(strict_types=1);

require_once __DIR__ . '/../bridge/bridge.inc';

function start_zoo(): void
{
    jnibridge_jvm_start([fixture_classes('classes')]);
}

/** The host needs some library to bring a class path. */
function host_classes(string $folder): void
{
    jnibridge_load_library(fixture_library('relay'), [$folder]);
}

/**
 * Runs a script for each runtime, and prints its output once if that is the same. The script is written for the JVM.
 * It starts with these helpers loaded, and the zoo or else `$folder` on the class path.
 */
function show_in_both_runtimes(string $script, ?string $folder = null): void
{
    $folder = var_export($folder ?? fixture_classes('classes'), true);
    $outputs = [];
    foreach (['Java' => "jnibridge_jvm_start([$folder]);", 'Jni' => "host_classes($folder);"] as $namespace => $start) {
        $code = strtr($script, $namespace === 'Jni' ? ['Java\\' => 'Jni\\', 'jvm_class' => 'class'] : []);
        $result = run_php('require ' . var_export(__FILE__, true) . "; $start $code");
        $output = $result['output'] . $result['errors'] . ($result['status'] ? "status {$result['status']}\n" : '');
        $outputs[$namespace] = preg_replace(['/@\d+/', '~/\S+/script\.php~'], ['@N', 'script.php'], $output);
    }
    $hosted = strtr($outputs['Jni'], ['Jni\\' => 'Java\\', 'jnibridge_class' => 'jnibridge_jvm_class']);
    echo $outputs['Java'], $hosted === $outputs['Java'] ? '' : "But hosted:\n{$outputs['Jni']}";
}

/**
 * Compiles sources, and returns the class folder.
 *
 * @param array<string, string> $sources by the name of the file
 */
function compile_classes(array $sources): string
{
    $folder = temporary_folder();
    $files = [];
    foreach ($sources as $name => $source) {
        $files[] = write_file("$folder/$name", $source);
    }
    $command = [jdk_tool('javac'), '-encoding', 'UTF-8', '--release', '11', '-d', $folder, ...$files];
    // javac names its files in the locale's encoding, which may be ASCII.
    $result = run_program($command, environment: ['LC_ALL' => 'C.UTF-8']);
    return $result['status'] === 0 ? $folder : throw new RuntimeException($result['errors']);
}
