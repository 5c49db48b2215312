<?php

declare(strict_types=1);

namespace JniBridge\Cli;

/** The command line itself is wrong. */
final class UsageError extends \RuntimeException
{
}
