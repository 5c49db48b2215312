<?php

declare(strict_types=1);

namespace JniBridge\Cli\Inspect;

use JniBridge\Cli\Files;

/** Finds the PHP files among files and folders. */
final class FileSearch
{
    /** @var list<string> */
    public array $files = [];

    /** @var list<string> why a folder could not be searched */
    public array $failures = [];

    /** @var array<string, true> */
    private array $visitedFolders = [];

    private readonly string $namePattern;

    /** @param list<string> $extensions each written as `php`, `.php`, `*.php` or `blade.php` */
    public function __construct(array $extensions, private readonly Exclusions $exclusions)
    {
        $quoted = array_map(static fn (string $each): string => preg_quote(trim($each, '*. '), '/'), $extensions);
        $this->namePattern = '/\.(?:' . implode('|', $quoted) . ')$/Di';
    }

    /** A path that is no folder counts as a PHP file, whatever its name. */
    public function add(string $path): void
    {
        if ($path !== '-' && $this->exclusions->matchWithFolders($path)) {
            return;
        }
        if ($path !== '-' && is_dir(Files::local($path))) {
            $this->search($path);
        } else {
            $this->files[] = $path;
        }
    }

    /** Follows links, but enters no folder twice. Passes over hidden folders such as .git. */
    private function search(string $folder): void
    {
        $identity = (string) realpath(Files::local($folder));
        if (isset($this->visitedFolders[$identity])) {
            return;
        }
        $this->visitedFolders[$identity] = true;
        $names = @scandir(Files::local($folder));
        if ($names === false) {
            $this->failures[] = "cannot read $folder: " . Files::lastFailure();
            return;
        }
        foreach ($names as $name) {
            $path = rtrim($folder, '/') . "/$name";
            if ($this->exclusions->match($path)) {
                continue;
            }
            if (is_dir(Files::local($path))) {
                if ($name[0] !== '.') {
                    $this->search($path);
                }
            } elseif (preg_match($this->namePattern, $name) === 1) {
                $this->files[] = $path;
            }
        }
    }
}
