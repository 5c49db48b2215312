<?php

/** What tests share: catching, temporary files, fixture paths and child processes. */

declare(strict_types=1);

const PROJECT_ROOT = __DIR__ . '/../..';

/** What $work throws, or null. */
function thrown(Closure $work): ?Throwable
{
    try {
        $work();
        return null;
    } catch (Throwable $throwable) {
        return $throwable;
    }
}

/** Prints "Class: message" for what $work throws. */
function show_thrown(Closure $work): void
{
    $throwable = thrown($work);
    echo $throwable === null ? 'nothing thrown' : $throwable::class . ': ' . $throwable->getMessage(), "\n";
}

/** Whether it comes true, well before a JVM of own_jvm_settings() would exit for being idle. */
function eventually(Closure $holds): bool
{
    for ($deadline = time() + 30; !$holds(); usleep(2000)) {
        if (time() > $deadline) {
            return false;
        }
    }
    return true;
}

/** A new, empty folder, which is removed when the script ends. */
function temporary_folder(): string
{
    $folder = realpath(sys_get_temp_dir()) . '/jnibridge-test-' . bin2hex(random_bytes(6));
    mkdir($folder, 0700);
    $owner = getmypid();
    register_shutdown_function(static function () use ($folder, $owner): void {
        if (getmypid() === $owner) {
            stop_jvms_in($folder);
            remove_tree($folder);
        }
    });
    return $folder;
}

/** Stops the shared JVMs of the processes that have this temporary folder. */
function stop_jvms_in(string $folder): void
{
    if (glob("$folder/jnibridge-*/jvm/*.socket")) {
        $command = [...php_command(['sys_temp_dir' => $folder]), '-r', 'jnibridge_jvm_stop();'];
        echo run_program($command, '', $folder)['output'];
    }
}

/** Writes a file, making the folders above it, and returns its path. */
function write_file(string $path, string $contents): string
{
    if (!is_dir(dirname($path))) {
        mkdir(dirname($path), 0777, true);
    }
    file_put_contents($path, $contents);
    return $path;
}

function remove_tree(string $path): void
{
    if (is_link($path) || (file_exists($path) && !is_dir($path))) {
        unlink($path);
    } elseif (is_dir($path)) {
        foreach (array_diff(scandir($path), ['.', '..']) as $name) {
            remove_tree("$path/$name");
        }
        rmdir($path);
    }
}

/** The library built from tests/AREA/fixtures/$name.c. */
function fixture_library(string $name): string
{
    return realpath(PROJECT_ROOT) . "/tests/.build/lib$name.so";
}

/** The class folder built from tests/$area/fixtures/java/. */
function fixture_classes(string $area): string
{
    return realpath(PROJECT_ROOT) . "/tests/.build/$area";
}

/** A jar that a Debian package installs: debian_jar('lz4-java'). */
function debian_jar(string $name): string
{
    return "/usr/share/java/$name.jar";
}

/** The folders in which Debian's packages put JNI libraries. */
function debian_library_folders(): array
{
    return ['/usr/lib/jni', ...glob('/usr/lib/*-linux-*/jni'), ...glob('/usr/lib/*-linux-*')];
}

/** A JNI library that a Debian package installs: debian_library('netty-tcnative'). */
function debian_library(string $name): string
{
    $paths = array_map(static fn (string $folder) => "$folder/lib$name.so", debian_library_folders());
    return current(array_filter($paths, 'is_file'));
}

/** A program of the JDK under test (JAVA_HOME, else the one on PATH): jdk_tool('javac'). */
function jdk_tool(string $name): string
{
    $home = getenv('JAVA_HOME');
    return $home ? "$home/bin/$name" : $name;
}

/** The module's file, which need not be this checkout's. */
function module_under_test(): string
{
    $mapped = preg_match('~ (/.*/jnibridge\.so)$~m', (string) @file_get_contents('/proc/self/maps'), $match);
    return $mapped ? $match[1] : realpath(PROJECT_ROOT) . '/modules/jnibridge.so';
}

/**
 * Runs a program to its end, with no shell. $environment is added to this process's; null removes a variable.
 *
 * @return array{status: int, output: string, errors: string}
 */
function run_program(array $command, string $input = '', ?string $folder = null, array $environment = []): array
{
    [$stdin, $stdout, $stderr] = [tmpfile(), tmpfile(), tmpfile()];
    fwrite($stdin, $input);
    rewind($stdin);
    $environment = array_filter($environment + getenv(), static fn ($value) => $value !== null);
    if ($command[0] !== PHP_BINARY) {
        // Under the sanitizers, their runtime is preloaded for PHP's sake alone.
        unset($environment['LD_PRELOAD']);
    }
    // Under ZTS, chdir() moves only PHP's own idea of the working folder.
    $folder ??= getcwd();
    $status = proc_close(proc_open($command, [$stdin, $stdout, $stderr], $pipes, $folder, $environment));
    rewind($stdout);
    rewind($stderr);
    return ['status' => $status, 'output' => stream_get_contents($stdout), 'errors' => stream_get_contents($stderr)];
}

/** Whether this PHP's C library is musl. */
function is_musl(): bool
{
    return preg_match('~/ld-musl-|-musl/libc\.so~', (string) @file_get_contents('/proc/self/maps')) === 1;
}

/** Whether the tests are being run with a shared JVM, as CI does with most of the JVM's. */
function is_jvm_shared(): bool
{
    return get_cfg_var('jnibridge.jvm') === 'shared';
}

/** For a test of what only an embedded JVM does. */
function skip_if_jvm_is_shared(): void
{
    if (is_jvm_shared()) {
        die('skip only on an embedded JVM');
    }
}

/** The settings for a shared JVM that no other process has, and that is stopped when the script ends. */
function own_jvm_settings(): array
{
    return ['jnibridge.jvm' => 'shared', 'jnibridge.jvm_idle_timeout' => 60, 'sys_temp_dir' => temporary_folder()];
}

/**
 * The command that starts this PHP with the module under test and $settings. $extensions names others that the
 * child needs, such as 'tokenizer' or 'opcache', whether they are compiled in or not.
 */
function php_command(array $settings = [], array $extensions = []): array
{
    $command = [PHP_BINARY, '-n'];
    foreach ($extensions as $name) {
        $file = PHP_EXTENSION_DIR . "/$name.so";
        if (is_file($file)) {
            array_push($command, '-d', ($name === 'opcache' ? 'zend_extension=' : 'extension=') . $file);
        }
    }
    // PHP 8.5 adds a stack trace to a fatal error; run-tests.php turns that off for the test itself.
    $settings += ['fatal_error_backtraces' => 0];
    // CI runs the JVM's tests with -Xcheck:jni, and that holds for their children too.
    $settings += array_filter(['jnibridge.jvm_options' => get_cfg_var('jnibridge.jvm_options')]);
    if (is_jvm_shared() && !isset($settings['sys_temp_dir'])) {
        $settings += own_jvm_settings();
    }
    foreach (['extension' => module_under_test()] + $settings as $name => $value) {
        array_push($command, '-d', $name . '="' . addcslashes((string) $value, '"\\$') . '"');
    }
    return $command;
}

/**
 * Runs PHP code (with or without its opening tag) in a process of its own, with these helpers loaded.
 *
 * @return array{status: int, output: string, errors: string}
 */
function run_php(string $code, array $settings = [], array $extensions = [], array $environment = []): array
{
    $script = write_file(temporary_folder() . '/script.php', str_starts_with($code, '<?php') ? $code : "<?php $code");
    $settings += isset($settings['open_basedir']) ? [] : ['auto_prepend_file' => __FILE__];
    return run_program([...php_command($settings, $extensions), $script], '', null, $environment);
}

/** The bytes that a process has in RAM, given its /proc/PID/status; by default, this process's. */
function resident_size(?string $status = null): int
{
    if (!preg_match('/^VmRSS:\s*(\d+) kB/m', $status ?? file_get_contents('/proc/self/status'), $match)) {
        throw new RuntimeException('The status has no VmRSS');
    }
    return 1024 * (int) $match[1];
}
