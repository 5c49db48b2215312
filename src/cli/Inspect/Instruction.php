<?php

declare(strict_types=1);

namespace JniBridge\Cli\Inspect;

use JniBridge\Cli\Text;

/**
 * Writes one decoded instruction as a line of text.
 *
 * @phpstan-type Operand array{kind: string, value: mixed}
 * @phpstan-type Opcode array{
 *     name: string,
 *     line: int,
 *     result: Operand|null,
 *     op1: Operand|null,
 *     op2: Operand|null,
 *     extended: Operand|null,
 *     flags: list<string>,
 *     types?: array{result: ?string, op1: ?string, op2: ?string, assigned: ?string}|null,
 * }
 */
final class Instruction
{
    /** @var array<string> the text of each variable so far, by its name */
    private static array $variables = [];

    /** @var array<string> the same for string constants */
    private static array $strings = [];

    /** @param Opcode $opcode */
    public static function text(array $opcode, bool $numbered = true): string
    {
        $text = $opcode['name'];
        if ($opcode['result'] !== null) {
            $text = self::operand($opcode['result'], $numbered) . " = $text";
        }
        $separator = ' ';
        foreach ([$opcode['op1'], $opcode['op2'], $opcode['extended']] as $operand) {
            // The numbers beside a call's name are the sizes of its frame, which the optimizer also adjusts.
            if ($operand !== null && ($numbered || $operand['kind'] !== 'number')) {
                $text .= $separator . self::operand($operand, $numbered);
                $separator = ', ';
            }
        }
        if (!$opcode['flags']) {
            return $text;
        }
        // After the optimizer, a `goto` also counts as implicit.
        $flags = $numbered ? $opcode['flags'] : array_diff($opcode['flags'], ['implicit']);

        return $flags ? "$text (" . implode(', ', $flags) . ')' : $text;
    }

    /**
     * The same without the numbers that the optimizer changes all the time: those of temporaries and jump targets.
     *
     * @param Opcode $opcode
     */
    public static function essence(array $opcode): string
    {
        return $opcode['line'] . ' ' . self::text($opcode, numbered: false);
    }

    /** @param Operand $operand */
    public static function operand(array $operand, bool $numbered = true): string
    {
        $value = $operand['value'];

        return match ($operand['kind']) {
            'const' => \is_string($value) ? self::$strings[$value] ??= Literal::brief($value) : Literal::brief($value),
            'cv' => self::$variables[$value] ??= '$' . Text::printable($value),
            'tmp' => $numbered ? "T$value" : 'T',
            'var' => $numbered ? "V$value" : 'V',
            'jump' => $numbered ? "->$value" : '->',
            'table' => self::table($value, $numbered),
            'number' => "#$value",
            'try' => "try #$value",
            default => Text::printable($value),
        };
    }

    /** @param list<array{case: int|string, target: int}> $rows */
    private static function table(array $rows, bool $numbered): string
    {
        $cases = array_map(
            static fn (array $row): string => Literal::brief($row['case']) . ' ->' . ($numbered ? $row['target'] : ''),
            $rows,
        );

        return '{' . implode(', ', $cases) . '}';
    }
}
