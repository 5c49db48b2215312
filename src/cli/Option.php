<?php

declare(strict_types=1);

namespace JniBridge\Cli;

/** An option that a command accepts. */
final class Option
{
    /**
     * @param string $name without the dashes
     * @param ?string $value what the help calls its value, such as FILE; null for a switch
     * @param ?string $short its one-letter form
     * @param list<string> $choices the only values allowed, if there are any
     */
    public function __construct(
        public readonly string $name,
        public readonly string $help,
        public readonly ?string $value = null,
        public readonly ?string $short = null,
        public readonly array $choices = [],
    ) {
    }

    /** Read it with Arguments::paths('classpath'). */
    public static function classpath(string $help): self
    {
        return new self('classpath', $help, 'A' . PATH_SEPARATOR . 'B');
    }

    public function synopsis(): string
    {
        return ($this->short === null ? '    ' : "-$this->short, ") . rtrim("--$this->name $this->value");
    }
}
