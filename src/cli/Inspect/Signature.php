<?php

declare(strict_types=1);

namespace JniBridge\Cli\Inspect;

use JniBridge\Cli\Text;

/**
 * Writes what an op array declares, much as PHP source would.
 *
 * @phpstan-import-type Operand from Instruction
 * @phpstan-import-type OpArray from Listing
 * @phpstan-type Attribute array{name: string, arguments: list<array{name: ?string, value: Operand}>}
 * @phpstan-type Parameter array{
 *     name: string,
 *     type: ?string,
 *     flags: list<string>,
 *     default: Operand|null,
 *     attributes: list<Attribute>,
 * }
 */
final class Signature
{
    /** The flags that are not written as modifiers. */
    private const SIGNS = ['ref', 'variadic', 'promoted', 'generator', 'strict_types'];

    /**
     * The function's head, unless it has nothing to show, and then its static variables.
     *
     * @param OpArray $function
     * @return list<string>
     */
    public static function lines(array $function): array
    {
        $head = self::head($function);
        $lines = $head === 'function ()' ? [] : [$head];
        foreach ($function['static_variables'] as ['name' => $name, 'initial' => $initial]) {
            $lines[] = 'static ' . self::variable($name) . ' = ' . ($initial ? Instruction::operand($initial) : '...');
        }

        return $lines;
    }

    /** @param OpArray $function */
    private static function head(array $function): string
    {
        $parameters = implode(', ', array_map(self::parameter(...), $function['parameters']));
        $bound = array_map(
            static fn (array $variable): string => self::variable($variable['name'], $variable['flags']),
            $function['bound_variables'],
        );
        $type = $function['declared_return_type'];

        return self::prefix($function['attributes'], $function['flags'])
            . (in_array('ref', $function['flags'], true) ? "function &($parameters)" : "function ($parameters)")
            . ($bound ? ' use (' . implode(', ', $bound) . ')' : '')
            . ($type === null ? '' : ': ' . Text::printable($type));
    }

    /** @param Parameter $parameter */
    private static function parameter(array $parameter): string
    {
        return self::prefix($parameter['attributes'], $parameter['flags'])
            . ($parameter['type'] === null ? '' : Text::printable($parameter['type']) . ' ')
            . self::variable($parameter['name'], $parameter['flags'])
            . ($parameter['default'] === null ? '' : ' = ' . Instruction::operand($parameter['default']));
    }

    /** @param list<string> $flags */
    private static function variable(string $name, array $flags = []): string
    {
        return (in_array('ref', $flags, true) ? '&' : '')
            . (in_array('variadic', $flags, true) ? '...' : '')
            . Instruction::operand(['kind' => 'cv', 'value' => $name]);
    }

    /**
     * @param list<Attribute> $attributes
     * @param list<string> $flags
     */
    private static function prefix(array $attributes, array $flags): string
    {
        $words = [...array_map(self::attribute(...), $attributes), ...array_diff($flags, self::SIGNS)];

        return $words ? implode(' ', $words) . ' ' : '';
    }

    /** @param Attribute $attribute */
    private static function attribute(array $attribute): string
    {
        $arguments = [];
        foreach ($attribute['arguments'] as ['name' => $name, 'value' => $value]) {
            $arguments[] = ($name === null ? '' : Text::printable($name) . ': ') . Instruction::operand($value);
        }

        return '#[' . Text::printable($attribute['name']) . ($arguments ? '(' . implode(', ', $arguments) . ')]' : ']');
    }
}
