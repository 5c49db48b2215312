<?php

declare(strict_types=1);

namespace JniBridge\Cli;

/** Makes and removes folders. */
final class Folders
{
    public static function make(string $path, int $mode = 0777): void
    {
        if (!@mkdir($path, $mode, recursive: true) && !is_dir($path)) {
            throw new \RuntimeException("cannot make $path: " . Files::lastFailure());
        }
    }

    /** @return list<string> */
    public static function names(string $path): array
    {
        return array_values(array_diff(@scandir($path) ?: [], ['.', '..']));
    }

    /** Removes what it can of a file or folder, and follows no link. What stays does no harm. */
    public static function remove(string $path): void
    {
        if (is_link($path) || !is_dir($path)) {
            @unlink($path);

            return;
        }
        foreach (self::names($path) as $name) {
            self::remove("$path/$name");
        }
        @rmdir($path);
    }
}
