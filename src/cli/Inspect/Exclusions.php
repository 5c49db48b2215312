<?php

declare(strict_types=1);

namespace JniBridge\Cli\Inspect;

/**
 * The paths and globs of `--exclude`. One that starts with `/`, `./` or `../` names one place; any other matches the
 * end of a path, at any depth. Paths are compared name by name, as they are written, without following links.
 */
final class Exclusions
{
    private const ANY_FOLDERS = '**';

    /** @var list<string> */
    private readonly array $workingFolder;

    /** @var list<list<string>> each to match all the names of an absolute path */
    private array $patterns = [];

    /** @param list<string> $patterns */
    public function __construct(array $patterns)
    {
        $this->workingFolder = self::names((string) getcwd());
        foreach (array_diff($patterns, ['']) as $pattern) {
            if (!self::isAbsolute($pattern) && !in_array(self::split($pattern)[0], ['.', '..'], true)) {
                $this->patterns[] = [self::ANY_FOLDERS, ...self::names($pattern)];
                continue;
            }
            $this->patterns[] = [...$this->absolute($pattern), self::ANY_FOLDERS];
            // The shell's $PWD may lead through a link, which getcwd() has resolved.
            $folder = realpath(dirname($pattern));
            if ($folder !== false) {
                $this->patterns[] = [...self::names("$folder/" . basename($pattern)), self::ANY_FOLDERS];
            }
        }
    }

    /** For what a search finds in a folder that is not excluded. */
    public function match(string $path): bool
    {
        return $this->patterns !== [] && $this->matchNames($this->absolute($path));
    }

    /**
     * For a path on the command line. Its folders count only below the working folder, so that `--exclude var` does
     * not exclude all of `/var/www`.
     */
    public function matchWithFolders(string $path): bool
    {
        $names = $this->absolute($path);
        $depth = count($this->workingFolder);
        if (array_slice($names, 0, $depth) !== $this->workingFolder) {
            return $this->matchNames($names);
        }
        for (; count($names) > $depth; array_pop($names)) {
            if ($this->matchNames($names)) {
                return true;
            }
        }

        return false;
    }

    /** @param list<string> $names */
    private function matchNames(array $names): bool
    {
        foreach ($this->patterns as $pattern) {
            if (self::fits($pattern, $names)) {
                return true;
            }
        }

        return false;
    }

    /**
     * @param list<string> $pattern
     * @param list<string> $names
     */
    private static function fits(array $pattern, array $names): bool
    {
        if ($pattern === []) {
            return $names === [];
        }
        [$glob, $rest] = [$pattern[0], array_slice($pattern, 1)];
        if ($glob === self::ANY_FOLDERS) {
            return self::fits($rest, $names) || ($names !== [] && self::fits($pattern, array_slice($names, 1)));
        }
        $name = array_shift($names);

        return $name !== null && ($glob === $name || fnmatch($glob, $name)) && self::fits($rest, $names);
    }

    /** @return list<string> */
    private function absolute(string $path): array
    {
        return self::names($path, self::isAbsolute($path) ? [] : $this->workingFolder);
    }

    private static function isAbsolute(string $path): bool
    {
        return self::split($path)[0] === '' || (PHP_OS_FAMILY === 'Windows' && substr($path, 1, 1) === ':');
    }

    /**
     * @param list<string> $names those of the folder that the path starts from
     * @return list<string> with no `.` or `..`
     */
    private static function names(string $path, array $names = []): array
    {
        foreach (self::split($path) as $name) {
            if ($name === '..') {
                array_pop($names);
            } elseif ($name !== '' && $name !== '.') {
                $names[] = $name;
            }
        }

        return $names;
    }

    /** @return non-empty-list<string> */
    private static function split(string $path): array
    {
        return explode('/', strtr($path, DIRECTORY_SEPARATOR, '/'));
    }
}
