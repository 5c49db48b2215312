<?php

declare(strict_types=1);

namespace JniBridge\Cli;

/** Text for people to read. */
final class Text
{
    private const ESCAPES = ["\n" => '\n', "\r" => '\r', "\t" => '\t', "\e" => '\e'];

    /** One well-formed UTF-8 sequence of two to four bytes, or else one byte outside printable ASCII. */
    private const UNUSUAL = '/[\xC2-\xDF][\x80-\xBF]|[\xE0-\xEF][\x80-\xBF]{2}|[\xF0-\xF4][\x80-\xBF]{3}|[^ -~]/';

    /** Escapes what a terminal would obey or hide: control and format characters, and bytes that are not UTF-8. */
    public static function printable(string $text): string
    {
        return (string) preg_replace_callback(
            self::UNUSUAL,
            static fn (array $match): string => self::printableCharacter($match[0]),
            $text,
        );
    }

    /** The text in double quotes, as PHP would read it apart from `$`. */
    public static function quoted(string $text): string
    {
        return '"' . self::printable(addcslashes($text, '"\\')) . '"';
    }

    /** The columns that printable text takes, counting one for each character. */
    public static function width(string $text): int
    {
        return strlen($text) - (int) preg_match_all('/[\x80-\xBF]/', $text);
    }

    /**
     * "; did you mean NAME?" for the known name nearest to a mistyped one, or '' if none is near.
     *
     * @param iterable<string> $known
     */
    public static function suggestion(string $wanted, iterable $known): string
    {
        $suggestion = '';
        $limit = max(2, intdiv(strlen($wanted), 4));
        foreach ($known as $name) {
            $distance = levenshtein(strtolower($wanted), strtolower($name));
            if ($distance <= $limit) {
                $suggestion = "; did you mean $name?";
                $limit = $distance - 1;
            }
        }

        return $suggestion;
    }

    /** `1 file`, `2 files`. */
    public static function count(int $number, string $singular, ?string $plural = null): string
    {
        return $number . ' ' . ($number === 1 ? $singular : $plural ?? "{$singular}s");
    }

    private static function printableCharacter(string $bytes): string
    {
        if (preg_match('/^[^\p{Cc}\p{Cf}\p{Zl}\p{Zp}]$/Du', $bytes) === 1) {
            return $bytes;
        }

        return self::ESCAPES[$bytes] ?? '\x' . implode('\x', str_split(strtoupper(bin2hex($bytes)), 2));
    }
}
