<?php

/** What the JVM's tests share. */

declare(strict_types=1);

require_once __DIR__ . '/../support/helpers.inc';

function java(string $name): JniBridge\JavaClass
{
    return jnibridge_jvm_class($name);
}

/** A class of tests/jvm/fixtures/java/fixture/. */
function fixture(string $name): JniBridge\JavaClass
{
    jnibridge_jvm_start([fixture_classes('jvm')]);
    return java("fixture.$name");
}

function show(mixed $value): void
{
    echo json_encode($value, JSON_UNESCAPED_SLASHES | JSON_UNESCAPED_UNICODE | JSON_PRESERVE_ZERO_FRACTION), "\n";
}

/** Prints the Java class of what $work throws, or else the PHP class and the message. */
function show_java_thrown(Closure $work): void
{
    $thrown = thrown($work);
    if ($thrown instanceof JniBridge\JavaException) {
        echo $thrown->javaClass, "\n";
    } else {
        show_thrown(static fn () => $thrown === null ? null : throw $thrown);
    }
}

/** What an embedded JVM prints by itself, a shared one logs. This stops such a JVM, and prints the lines that match. */
function print_shared_log_at_exit(string $pattern): void
{
    if (is_jvm_shared()) {
        register_shutdown_function(static function () use ($pattern): void {
            $log = fopen(jnibridge_jvm_list()[0]['log'], 'r');
            jnibridge_jvm_stop();
            echo implode(preg_grep($pattern, preg_split('/^/m', stream_get_contents($log))));
        });
    }
}

/** Runs code in a PHP of its own that has these helpers, and prints its output, its errors and any exit status. */
function show_php(string $code, array $settings = [], array $environment = [], array $extensions = []): void
{
    $result = run_php($code, $settings + ['auto_prepend_file' => __FILE__], $extensions, $environment);
    echo $result['output'], $result['errors'], $result['status'] === 0 ? '' : "status {$result['status']}\n";
}

/** Prints what a script of examples/jvm/ does. Libraries log to standard error, which matters only after a failure. */
function show_example(string $name, string ...$arguments): void
{
    $result = run_program([...php_command(), PROJECT_ROOT . "/examples/jvm/$name.php", ...$arguments]);
    $failed = $result['status'] !== 0 || str_contains($result['errors'], 'in native method');
    echo $result['output'], $failed ? "status {$result['status']}\n{$result['errors']}" : '';
}
