<?php

declare(strict_types=1);

namespace JniBridge\Cli\Maven;

/** Ctrl-C and SIGTERM. In a PHP without pcntl they just end the process, which leaves temporary files behind. */
final class Signals
{
    /** So that `finally` blocks stop Maven and tidy up. */
    public static function throwFromNowOn(): void
    {
        self::handle(static fn () => throw new \RuntimeException('interrupted'));
    }

    /** For the last steps, which belong together. */
    public static function ignoreFromNowOn(): void
    {
        self::handle(static fn () => null);
    }

    private static function handle(\Closure $handler): void
    {
        if (function_exists('pcntl_signal')) {
            pcntl_async_signals(true);
            pcntl_signal(SIGINT, $handler);
            pcntl_signal(SIGTERM, $handler);
        }
    }
}
