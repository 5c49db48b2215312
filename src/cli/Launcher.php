<?php

declare(strict_types=1);

namespace JniBridge\Cli;

/** Starts the command again with the module loaded, for a PHP whose settings do not load it. */
final class Launcher
{
    /** A setting that only the second start has, so that a module which fails to load cannot cause a third. */
    private const MARK = 'jnibridge_cli.module';

    /** @param non-empty-list<string> $argv */
    public static function restartWithModule(string $root, array $argv): int
    {
        $failed = get_cfg_var(self::MARK);
        if (is_string($failed)) {
            return self::fail("this PHP cannot load $failed; build the extension with this PHP's phpize");
        }
        $module = self::findModule($root);
        if ($module === null) {
            return self::fail('the extension is not built or installed; run: phpize && ./configure && make');
        }

        // Double quotes keep INI syntax, such as a semicolon or a bracket, from meaning anything in the path.
        $quoted = '"' . addcslashes($module, '"\\$') . '"';
        $arguments = [...self::phpOptions($argv), '-d', "extension=$quoted", '-d', self::MARK . "=$quoted", ...$argv];
        if (function_exists('pcntl_exec')) {
            pcntl_exec(PHP_BINARY, $arguments);
        }
        $process = proc_open([PHP_BINARY, ...$arguments], [STDIN, STDOUT, STDERR], $pipes);

        return $process === false ? self::fail('cannot start ' . PHP_BINARY) : proc_close($process);
    }

    private static function findModule(string $root): ?string
    {
        $name = PHP_OS_FAMILY === 'Windows' ? 'php_jnibridge.dll' : 'jnibridge.so';
        foreach (["$root/modules", ini_get('extension_dir')] as $folder) {
            if (is_file("$folder/$name")) {
                return "$folder/$name";
            }
        }

        return null;
    }

    /**
     * The options that this PHP was started with. Only /proc has them all; elsewhere the choice of php.ini is kept.
     *
     * @param non-empty-list<string> $argv
     * @return list<string>
     */
    private static function phpOptions(array $argv): array
    {
        $words = explode("\0", substr((string) @file_get_contents('/proc/self/cmdline'), 0, -1));
        if (array_slice($words, -count($argv)) === $argv) {
            return array_values(array_diff(array_slice($words, 1, -count($argv)), ['-f']));
        }
        $settings = php_ini_loaded_file();
        if ($settings !== false) {
            return ['-c', $settings];
        }

        return php_ini_scanned_files() === false ? ['-n'] : [];
    }

    private static function fail(string $message): int
    {
        (new Console(STDOUT, STDERR))->error("jnibridge: $message");

        return Command::FAILURE;
    }
}
