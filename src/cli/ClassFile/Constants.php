<?php

declare(strict_types=1);

namespace JniBridge\Cli\ClassFile;

/**
 * Constants, as javap writes them in its comments.
 *
 * @phpstan-type Constant array{
 *     index: int, kind: string, value?: int|float|string, class?: string, name?: string, descriptor?: string,
 *     bootstrap?: int, reference_kind?: string,
 * }
 */
final class Constants
{
    private const IDENTIFIER = '[\p{L}\p{Nl}\p{Sc}\p{Pc}][\p{L}\p{Nl}\p{Nd}\p{Mn}\p{Mc}\p{Sc}\p{Pc}]*+';
    private const PLAIN_NAME = '~^' . self::IDENTIFIER . '(?:/' . self::IDENTIFIER . ')*+$~Du';
    private const DOUBLE_DIGITS = 17;

    /**
     * @param Constant $constant
     * @param string $within the class that holds it, whose name is left out of its own members
     */
    public static function describe(array $constant, string $within): string
    {
        $value = $constant['value'] ?? '';
        $class = $constant['class'] ?? '';
        $member = self::name($constant['name'] ?? '') . ':' . ($constant['descriptor'] ?? '');

        return "{$constant['kind']} " . match ($constant['kind']) {
            'int', 'MethodType' => $value,
            'long' => "{$value}l",
            'float' => self::number((float) $value, true) . 'f',
            'double' => self::number((float) $value, false) . 'd',
            'class' => self::className((string) $value),
            'String' => self::escaped((string) $value),
            'Dynamic', 'InvokeDynamic' => '#' . ($constant['bootstrap'] ?? 0) . ":$member",
            'MethodHandle' => 'REF_' . ($constant['reference_kind'] ?? '') . ' ' . self::className($class) . ".$member",
            default => $class === $within ? $member : self::className($class) . ".$member",
        };
    }

    public static function className(string $name): string
    {
        return self::name(strtr($name, '.', '/'));
    }

    private static function name(string $name): string
    {
        return preg_match(self::PLAIN_NAME, $name) === 1 ? $name : '"' . addcslashes($name, "\"\\\n\t") . '"';
    }

    private static function escaped(string $text): string
    {
        return (string) preg_replace_callback(
            '/\p{Cc}/u',
            static fn (array $match): string => sprintf('\u%04x', ord($match[0][-1])),
            addcslashes($text, "\t\n\r\x08\f\"'\\"),
        );
    }

    /** The shortest decimal that reads back as the same number, laid out as Double.toString does. */
    private static function number(float $number, bool $isFloat): string
    {
        if (!is_finite($number)) {
            return is_nan($number) ? 'NaN' : ($number > 0 ? 'Infinity' : '-Infinity');
        }
        $format = $isFloat ? 'g' : 'e';
        $size = abs($number);
        $decimals = 0;
        do {
            $text = sprintf('%.*e', ++$decimals, $size);
        } while (pack($format, (float) $text) !== pack($format, $size) && $decimals < self::DOUBLE_DIGITS);

        [$digits, $exponent] = explode('e', $text);
        $power = (int) $exponent;
        $sign = fdiv(1, $number) < 0 ? '-' : '';
        if ($power < -3 || $power >= 7) {
            return "$sign{$digits}E$power";
        }
        $digits = str_repeat('0', max(0, -$power)) . str_pad(str_replace('.', '', $digits), $power + 1, '0');
        $whole = max(0, $power) + 1;

        return $sign . substr($digits, 0, $whole) . '.' . (rtrim(substr($digits, $whole), '0') ?: '0');
    }
}
