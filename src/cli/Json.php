<?php

declare(strict_types=1);

namespace JniBridge\Cli;

/** JSON for any result. What JSON cannot hold is replaced: bytes that are not UTF-8 by U+FFFD, INF and NAN by names. */
final class Json
{
    private const MAX_DEPTH = 0x7fffffff;

    /** @param \Closure(): void $onLoss is called if bytes had to be replaced */
    public static function encode(mixed $value, bool $forTerminal, \Closure $onLoss): string
    {
        $flags = JSON_UNESCAPED_SLASHES | JSON_PRESERVE_ZERO_FRACTION
            | ($forTerminal ? JSON_PRETTY_PRINT : JSON_UNESCAPED_UNICODE);

        $json = json_encode($value, $flags, self::MAX_DEPTH);
        if ($json === false) {
            $value = self::withFiniteNumbers($value);
            $json = json_encode($value, $flags, self::MAX_DEPTH);
        }
        if ($json === false) {
            $json = json_encode($value, $flags | JSON_INVALID_UTF8_SUBSTITUTE | JSON_THROW_ON_ERROR, self::MAX_DEPTH);
            $onLoss();
        }

        return $json;
    }

    private static function withFiniteNumbers(mixed $value): mixed
    {
        if (!is_array($value)) {
            return is_float($value) && !is_finite($value) ? var_export($value, true) : $value;
        }
        foreach ($value as $key => $element) {
            $value[$key] = self::withFiniteNumbers($element);
        }

        return $value;
    }
}
