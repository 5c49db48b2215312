<?php

declare(strict_types=1);

namespace JniBridge\Cli\Maven;

use JniBridge\ClassPath;
use JniBridge\Cli\Files;
use JniBridge\FormatException;

/** An artifact's file in Maven's local repository. */
final class Download
{
    public function __construct(public readonly Coordinates $coordinates, private readonly string $file)
    {
    }

    /** Pins the bytes that it has now. A server with no checksums may have sent anything, such as a login page. */
    public function pin(): Jar
    {
        $bytes = Files::read($this->file);
        try {
            new ClassPath([$this->file]);
        } catch (FormatException) {
            throw $this->fault('is not a whole jar');
        }

        return new Jar($this->coordinates, hash('sha256', $bytes));
    }

    /** Its bytes, which must be those that are pinned. */
    public function read(Jar $pinned): string
    {
        $bytes = Files::read($this->file);
        $sum = hash('sha256', $bytes);
        if ($sum !== $pinned->sha256) {
            throw $this->fault("has the SHA-256 sum $sum, but " . Lock::FILE . " pins $pinned->sha256");
        }

        return $bytes;
    }

    private function fault(string $complaint): \RuntimeException
    {
        return new \RuntimeException(
            "$this->coordinates $complaint\nMaven's copy is $this->file; delete it to have it downloaded again.",
        );
    }
}
