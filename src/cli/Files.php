<?php

declare(strict_types=1);

namespace JniBridge\Cli;

/** Reads and writes the files named on a command line. A name is always a local path, never a URL. */
final class Files
{
    /** Reads a file, or standard input for `-`. */
    public static function read(string $path): string
    {
        error_clear_last();
        $bytes = $path === '-' ? @stream_get_contents(STDIN) : @file_get_contents(self::local($path));
        if ($bytes === false || error_get_last() !== null) {
            throw new \RuntimeException('cannot read ' . self::label($path) . ': ' . self::lastFailure());
        }

        return $bytes;
    }

    public static function write(string $path, string $bytes): void
    {
        if (@file_put_contents(self::local($path), $bytes) === false) {
            throw new \RuntimeException("cannot write $path: " . self::lastFailure());
        }
    }

    /** What messages call the file. */
    public static function label(string $path): string
    {
        return $path === '-' ? 'standard input' : $path;
    }

    /** The path in a form that PHP's file functions cannot take for a URL. */
    public static function local(string $path): string
    {
        // PHP resolves links itself, and so cannot open the pipes that shells pass for <(command).
        if (preg_match('~^/(?:dev|proc/self)/fd/(\d+)$~D', $path, $match) === 1) {
            return "php://fd/$match[1]";
        }

        return match (true) {
            $path === '/dev/stdin' => 'php://stdin',
            $path === '/dev/stdout' => 'php://stdout',
            $path === '', preg_match('~^[\w+.-]{2,}:~', $path) === 1 => "./$path",
            default => $path,
        };
    }

    /** The system's words for why the last file operation failed. */
    public static function lastFailure(): string
    {
        return (string) preg_replace('/^.*(: |errno=\d+ )/s', '', error_get_last()['message'] ?? 'unknown cause');
    }
}
