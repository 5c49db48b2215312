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
    /** @param Opcode $opcode */
    public static function text(array $opcode): string
    {
        return self::write($opcode, true);
    }

    /**
     * The same without the numbers that the optimizer changes all the time: those of temporaries and jump targets.
     *
     * @param Opcode $opcode
     */
    public static function essence(array $opcode): string
    {
        return $opcode['line'] . ' ' . self::write($opcode, false);
    }

    /** @param Opcode $opcode */
    private static function write(array $opcode, bool $numbered): string
    {
        $operands = [];
        foreach ([$opcode['op1'], $opcode['op2'], $opcode['extended']] as $operand) {
            // The numbers beside a call's name are the sizes of its frame, which the optimizer also adjusts.
            if ($operand !== null && ($numbered || $operand['kind'] !== 'number')) {
                $operands[] = self::operand($operand['kind'], $operand['value'], $numbered);
            }
        }
        $result = $opcode['result'];

        return ($result === null ? '' : self::operand($result['kind'], $result['value'], $numbered) . ' = ')
            . rtrim("{$opcode['name']} " . implode(', ', $operands))
            . ($opcode['flags'] === [] ? '' : ' (' . implode(', ', $opcode['flags']) . ')');
    }

    private static function operand(string $kind, mixed $value, bool $numbered): string
    {
        return match ($kind) {
            'const' => Literal::brief($value),
            'cv' => '$' . Text::printable($value),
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
            static fn (array $row): string
                => Literal::brief($row['case']) . ' ' . self::operand('jump', $row['target'], $numbered),
            $rows,
        );

        return '{' . implode(', ', $cases) . '}';
    }
}
