<?php

declare(strict_types=1);

namespace JniBridge\Cli;

/** One command of bin/jnibridge. The class Command\NameCommand is the command `name`; nothing else lists it. */
interface Command
{
    public const SUCCESS = 0;
    public const FAILURE = 1;
    public const WRONG_USAGE = 2;

    public function usage(): Usage;

    /**
     * Returns the exit status. The message of whatever it throws is printed, with status 2 for a UsageError and 1
     * for the rest.
     */
    public function run(Arguments $arguments, Console $console): int;
}
