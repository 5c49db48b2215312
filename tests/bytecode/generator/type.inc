<?php

declare(strict_types=1);

namespace JniBridge\Tests\Generator;

/** The types that expressions have. A case's name ends the names of Support's members for it. */
enum Type: string
{
    case Boolean = 'boolean';
    case Byte = 'byte';
    case Short = 'short';
    case Char = 'char';
    case Int = 'int';
    case Long = 'long';
    case Float = 'float';
    case Double = 'double';
    case String = 'String';

    public const INTEGRAL = [self::Byte, self::Short, self::Char, self::Int, self::Int, self::Long, self::Long];
    public const NUMERIC = [...self::INTEGRAL, self::Float, self::Double, self::Double];
    public const ANY = [...self::NUMERIC, self::Boolean, self::String];

    public function box(): string
    {
        return match ($this) {
            self::Char => 'Character',
            self::Int => 'Integer',
            default => $this->name,
        };
    }

    public function literal(Dice $dice): string
    {
        if ($dice->chance(50)) {
            return '(' . $dice->pick($this->edges()) . ')';
        }
        return '(' . match ($this) {
            self::Boolean => $dice->pick($this->edges()),
            self::Byte, self::Short, self::Char => "($this->value) " . $dice->between(-40_000, 40_000),
            self::Int => $dice->chance(50) ? $dice->between(-9, 70) : $dice->between(-2 ** 31, 2 ** 31 - 1),
            self::Long => ($dice->between(PHP_INT_MIN, PHP_INT_MAX) >> $dice->between(0, 60)) . 'L',
            self::Float => $dice->between(-99_999, 99_999) . 'e' . $dice->between(-8, 8) . 'f',
            self::Double => $dice->between(-999_999_999, 999_999_999) . 'e' . $dice->between(-14, 12),
            self::String => '"s' . $dice->between(0, 99) . '"',
        } . ')';
    }

    /** @return non-empty-list<string> */
    public function edges(): array
    {
        $limits = [$this->box() . '.MIN_VALUE', $this->box() . '.MAX_VALUE'];
        $special = fn (): array => array_map(
            fn (string $name): string => $this->box() . ".$name",
            ['NaN', 'POSITIVE_INFINITY', 'NEGATIVE_INFINITY', 'MIN_NORMAL'],
        );
        return match ($this) {
            self::Boolean => ['true', 'false'],
            self::Byte, self::Short => [...$limits, "($this->value) 0", "($this->value) 1", "($this->value) -1"],
            self::Char => [...$limits, "'a'", "'\\u00e9'", "'\\u0100'", "'\\u8000'", "'\\ud800'"],
            self::Int => [...$limits, '0', '1', '-1', '5', '31', '32', '33', '127', '128', '-129', '32768', '65535'],
            self::Long => [...$limits, '0L', '1L', '-1L', '63L', '64L', '1L << 31', '1L << 32', '(1L << 53) + 1'],
            self::Float => [...$limits, ...$special(), '0f', '-0f', '1f', '2f', '-0.5f', '0x1p31f', '-0x1p63f'],
            self::Double => [...$limits, ...$special(), '0d', '-0d', '1d', '0.1', '-2.5', '0x1p31', '0x1p63'],
            // "Aa" and "BB" have one hash code. U+0001 and U+0002 are markers in a concatenation's recipe.
            self::String => ['""', '"a"', '"Aa"', '"BB"', '"\u00e9t\u00e9"', '"\u4e16\ud83d\ude00"', '"\0"', '"\1\2"'],
        };
    }
}
