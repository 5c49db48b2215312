<?php

declare(strict_types=1);

namespace JniBridge\Cli\Maven;

use JniBridge\Cli\Files;
use JniBridge\Cli\Folders;

/** New contents for several files. All are written beside their places before any is renamed into its own. */
final class Changes
{
    /** @var array<string, string> each draft by the path that it is for */
    private array $drafts = [];

    /** A file that has these bytes already is left alone, with its time. Returns whether it will change. */
    public function add(string $path, string $bytes): bool
    {
        if (!is_link($path) && @file_get_contents($path) === $bytes) {
            return false;
        }
        Folders::make(dirname($path));
        // The name is fixed, so the draft of an install that was killed goes with the next one.
        $draft = $this->drafts[$path] = "$path.part";
        Folders::remove($draft);
        Files::write($draft, $bytes);

        return true;
    }

    /** Renames in the order of add(), so a file can come after those that it names. */
    public function commit(): void
    {
        foreach ($this->drafts as $path => $draft) {
            if (!@rename($draft, $path)) {
                throw new \RuntimeException("cannot write $path: " . Files::lastFailure());
            }
        }
    }

    /** Removes the drafts that were not committed. */
    public function discard(): void
    {
        array_map(Folders::remove(...), $this->drafts);
    }
}
