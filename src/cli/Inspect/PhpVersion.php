<?php

declare(strict_types=1);

namespace JniBridge\Cli\Inspect;

use JniBridge\Cli\Option;

/** The `--php` option: whose syntax a source is read as. */
final class PhpVersion
{
    private const KNOWN = ['7.4', '8.0', '8.1', '8.2', '8.3', '8.4', '8.5'];

    public static function option(string $help): Option
    {
        return new Option('php', $help, 'VERSION', null, self::KNOWN);
    }

    /** Whether the engine's own parser and compiler speak for the option's value. */
    public static function isRunning(?string $version): bool
    {
        return $version === null || $version === PHP_MAJOR_VERSION . '.' . PHP_MINOR_VERSION;
    }
}
