<?php

declare(strict_types=1);

namespace JniBridge\Cli\Inspect;

use JniBridge\Cli\Text;

/** Writes a constant on one line, much as PHP source would. */
final class Literal
{
    private const STRING_BYTES = 60;
    private const ARRAY_ITEMS = 8;

    public static function whole(mixed $value): string
    {
        return match (true) {
            is_string($value) => Text::quoted($value),
            $value === null => 'null',
            default => var_export($value, true),
        };
    }

    /** Cuts long strings and arrays short, and shows no more than the size of an array inside another. */
    public static function brief(mixed $value): string
    {
        if (!is_array($value)) {
            return self::whole(is_string($value) ? self::shortened($value, self::STRING_BYTES) : $value);
        }
        $items = [];
        foreach (array_slice($value, 0, self::ARRAY_ITEMS, true) as $key => $item) {
            $items[] = (array_is_list($value) ? '' : self::brief($key) . ' => ')
                . (is_array($item) ? 'array(' . count($item) . ')' : self::brief($item));
        }
        if (count($value) > self::ARRAY_ITEMS) {
            $items[] = '... ' . (count($value) - self::ARRAY_ITEMS) . ' more';
        }

        return '[' . implode(', ', $items) . ']';
    }

    /** Never cuts through a UTF-8 sequence. */
    public static function shortened(string $text, int $bytes): string
    {
        if (strlen($text) <= $bytes) {
            return $text;
        }

        return preg_replace('/[\xC0-\xFF][\x80-\xBF]{0,3}$/D', '', substr($text, 0, $bytes)) . '...';
    }
}
