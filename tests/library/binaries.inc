<?php

/** Makes jars, and libraries that claim to be for other platforms. */

declare(strict_types=1);

require_once __DIR__ . '/../support/helpers.inc';

/** Writes a jar of stored entries, given as name => contents. */
function write_jar(string $path, array $entries): string
{
    [$body, $directory] = ['', ''];
    foreach ($entries as $name => $contents) {
        $size = strlen($contents);
        $common = pack('vvvVVVVvv', 10, 0x800, 0, 0x210000, crc32($contents), $size, $size, strlen($name), 0);
        $directory .= "PK\1\2" . pack('v', 10) . $common . pack('vvvVV', 0, 0, 0, 0, strlen($body)) . $name;
        $body .= "PK\3\4$common$name$contents";
    }
    $count = count($entries);
    $end = "PK\5\6" . pack('vvvvVVv', 0, 0, $count, $count, strlen($directory), strlen($body), 0);
    return write_file($path, $body . $directory . $end);
}

/** A library whose Marked.mark() returns $mark, of at most 15 bytes. */
function marked_library(string $mark = 'plain'): string
{
    return str_replace('MARK-GOES-HERE-', str_pad($mark, 15, "\0"), file_get_contents(fixture_library('marked')));
}

function declare_marked(): JniBridge\JavaClass
{
    jnibridge_declare('class Marked { static native String mark(); }');
    return jnibridge_class('Marked');
}

function for_riscv(string $library): string
{
    return substr_replace($library, pack('v', 243), 18, 2);
}

function for_freebsd(string $library): string
{
    return substr_replace($library, "\x09", 7, 1);
}

/** Makes the library need another file, whose name has at most nine bytes, in place of the C library. */
function needing(string $dependency, string $library): string
{
    return str_replace("libc.so.6\0", str_pad($dependency, 10, "\0"), $library);
}

function for_macos(): string
{
    return pack('V8', 0xfeedfacf, 0x100000c, 0, 6, 0, 0, 0, 0);
}

function for_windows(): string
{
    return str_pad('MZ', 0x3c, "\0") . pack('V', 0x40) . "PE\0\0" . pack('vvVVVvv', 0x8664, 0, 0, 0, 0, 0, 0x2000);
}

/** Prints what $work throws, with $folder shortened. */
function show_refusal(string $folder, Closure $work): void
{
    echo str_replace($folder, 'FOLDER', thrown($work)?->getMessage() ?? 'nothing thrown'), "\n";
}

/** Runs code in a process of its own that has these helpers, and prints its output with $folder shortened. */
function show_child(string $folder, string $code, array $settings = [], array $environment = []): void
{
    $prelude = 'require ' . var_export(__FILE__, true) . "; \$folder = '$folder';";
    $result = run_php("$prelude $code", $settings, [], $environment);
    echo str_replace($folder, 'FOLDER', $result['output'] . $result['errors']);
}
