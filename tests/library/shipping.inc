<?php

/** Builds what an application ships, and uses it in either runtime. */

declare(strict_types=1);

require_once __DIR__ . '/binaries.inc';

const RUNTIMES = ['hosted', 'embedded'];

/** Compiles C, which may use jni.h, to a library at $path. */
function compile_library(string $path, string $source, string ...$options): string
{
    $home = getenv('JAVA_HOME') ?: dirname(realpath(trim(run_program(['which', 'javac'])['output'])), 2);
    $file = write_file("$path.c", "#include <jni.h>\n$source");
    $includes = ["-I$home/include", "-I$home/include/linux"];
    $result = run_program(['gcc', '-shared', '-fPIC', ...$includes, '-o', $path, $file, ...$options]);
    return $result['status'] === 0 ? $path : throw new RuntimeException($result['errors']);
}

/** The C function behind shipped.Loader.answer(). */
function answer_in_c(string $statements): string
{
    return "JNIEXPORT jint Java_shipped_Loader_answer(JNIEnv *env, jclass class) { $statements }";
}

/** Loads such a library, and calls it. */
function answer_of(string $runtime, string $library): int
{
    if ($runtime === 'hosted') {
        jnibridge_load_library($library, [fixture_classes('library')]);
        return jnibridge_class('shipped.Loader')->answer();
    }
    // JDK 11 lacks the option.
    $options = ['-XX:+IgnoreUnrecognizedVMOptions', '--enable-native-access=ALL-UNNAMED'];
    jnibridge_jvm_start([fixture_classes('library')], $options);
    jnibridge_jvm_class('shipped.Loader')->open($library);
    return jnibridge_jvm_class('shipped.Loader')->answer();
}

/** Prints that answer from a process of its own, for each runtime. */
function show_answers(string $library, array $environment = []): void
{
    foreach (RUNTIMES as $runtime) {
        $settings = ['auto_prepend_file' => __FILE__];
        $result = run_php("echo answer_of('$runtime', '$library');", $settings, [], $environment);
        echo "$runtime: $result[output]", $result['status'] === 0 ? '' : $result['errors'], "\n";
    }
}

/** Class files by their paths, for name => version. A name has three letters, and is in the package `shipped`. */
function class_files(array $versions, string $folder = ''): array
{
    $template = file_get_contents(fixture_classes('library') . '/shipped/App.class');
    $constant = static fn (string $text) => pack('n', strlen($text)) . $text;
    $files = [];
    foreach ($versions as $name => $version) {
        $changes = ['shipped/App' => "shipped/$name", $constant('VERSION-GOES-HERE') => $constant($version)];
        $files["{$folder}shipped/$name.class"] = strtr($template, $changes);
    }
    return $files;
}

function manifest(string ...$lines): array
{
    return ['META-INF/MANIFEST.MF' => implode("\r\n", ['Manifest-Version: 1.0', ...$lines, '', ''])];
}

/** Gives a runtime a class path. */
function use_class_path(string $runtime, array $classpath): void
{
    if ($runtime === 'hosted') {
        jnibridge_load_library(fixture_library('marked'), $classpath);
    } else {
        jnibridge_jvm_start($classpath);
    }
}

/** The version of such a class, or null if it is not found. */
function version_of(string $runtime, string $name): ?string
{
    $find = $runtime === 'hosted' ? jnibridge_class(...) : jnibridge_jvm_class(...);
    return thrown(static fn () => $find("shipped.$name")) ? null : $find("shipped.$name")->VERSION;
}
