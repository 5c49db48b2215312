<?php

declare(strict_types=1);

namespace JniBridge\Cli\Maven;

/** What an install did. */
final class Outcome
{
    /**
     * @param list<Jar> $jars the class path
     * @param list<Jar> $copied
     */
    public function __construct(
        public readonly array $jars,
        public readonly array $copied,
        public readonly bool $lockChanged,
        public readonly bool $classPathChanged,
    ) {
    }

    public function changedAnything(): bool
    {
        return $this->copied !== [] || $this->lockChanged || $this->classPathChanged;
    }
}
