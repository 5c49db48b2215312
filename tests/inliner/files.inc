<?php

/** Inputs for the tests of how outputs are written, and what there is to see of them afterwards. */

declare(strict_types=1);

require_once __DIR__ . '/inliner.inc';

const CHANGED_CLASS = 'com/google/common/base/Joiner.class';

/** Enters a new folder that holds one program, as `a.jar`, `b.jar` and the folder `classes`. */
function enter_sample_inputs(): string
{
    chdir($folder = temporary_folder());
    $guava = new JniBridge\ClassPath([debian_jar('guava')]);
    $parts = [];
    foreach (['a.jar' => 'base\.Splitter', 'b.jar' => 'io\.Line', 'classes' => 'base\.Joiner'] as $part => $names) {
        foreach (preg_grep("/^com\\.google\\.common\\.$names/", $guava->names()) as $name) {
            $parts[$part][strtr($name, '.', '/') . '.class'] = $guava->read($name);
        }
    }
    write_file('./a.jar', zip_bytes($parts['a.jar']));
    write_file('./b.jar', zip_bytes($parts['b.jar']));
    foreach ($parts['classes'] + ['notes/read-me.txt' => 'text'] as $name => $bytes) {
        write_file("classes/$name", $bytes);
    }
    return $folder;
}

/** The chosen fields of stat(), and of `content`, for each file and folder below the working folder. */
function snapshot(string ...$fields): array
{
    clearstatcache();
    $children = new RecursiveDirectoryIterator(getcwd(), FilesystemIterator::SKIP_DOTS);
    $found = [];
    foreach (new RecursiveIteratorIterator($children, RecursiveIteratorIterator::SELF_FIRST) as $path => $file) {
        $facts = lstat($path) + ['content' => $file->isFile() ? md5_file($path) : null];
        $found[substr($path, strlen(getcwd()) + 1)] = array_intersect_key($facts, array_flip($fields));
    }
    ksort($found, SORT_STRING);
    return $found;
}

/** The names that differ between two snapshots. */
function differences(array $before, array $after): array
{
    $differs = fn (string $name): bool => ($before[$name] ?? null) !== ($after[$name] ?? null);
    return array_values(array_filter(array_keys($before + $after), $differs));
}

/** For the `$files` of a run in place. */
function in_place(string ...$paths): array
{
    return array_combine($paths, $paths);
}
