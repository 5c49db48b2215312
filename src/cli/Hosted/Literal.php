<?php

declare(strict_types=1);

namespace JniBridge\Cli\Hosted;

use JniBridge\Cli\Files;

/** Turns the words of a command line into a method's arguments. */
final class Literal
{
    private const TEXT_TYPES = ['java.lang.String', 'java.lang.CharSequence', 'byte[]', 'char'];

    /**
     * @param list<string> $words
     * @param array<string> $descriptors of the methods that may be meant
     * @return list<mixed>
     */
    public static function arguments(array $words, array $descriptors): array
    {
        $candidates = array_filter(
            array_column(array_map(jnibridge_parse_descriptor(...), $descriptors), 'parameters'),
            static fn (array $parameters): bool => count($parameters) === count($words),
        );
        $arguments = [];
        foreach ($words as $index => $word) {
            $types = array_column($candidates, $index);
            $arguments[] = self::value($word, isText: $types !== [] && array_diff($types, self::TEXT_TYPES) === []);
        }

        return $arguments;
    }

    private static function value(string $word, bool $isText): mixed
    {
        if (str_starts_with($word, '@')) {
            return str_starts_with($word, '@@') ? substr($word, 1) : Files::read(substr($word, 1));
        }
        if ($word === '-') {
            return Files::read($word);
        }
        if ($isText) {
            return $word;
        }
        if (preg_match('/^[-+]?(\d+|0x[0-9a-f]+)$/Di', $word) === 1) {
            return self::integer($word);
        }
        if (is_numeric($word)) {
            return (float) $word;
        }
        $value = json_decode($word, true);

        return json_last_error() === JSON_ERROR_NONE ? $value : $word;
    }

    /** One that is too large is refused, rather than rounded to a float. */
    private static function integer(string $word): int
    {
        $value = is_numeric($word) ? $word + 0 : ($word[0] === '-' ? -1 : 1) * hexdec(ltrim($word, '+-'));

        return is_int($value) ? $value : throw new \RangeException("$word does not fit a Java long");
    }
}
