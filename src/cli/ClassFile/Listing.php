<?php

declare(strict_types=1);

namespace JniBridge\Cli\ClassFile;

use JniBridge\Cli\Text;

/**
 * A class as `javap -c -p` prints it, with the JNI symbol of each native method.
 *
 * @phpstan-import-type Constant from Constants
 * @phpstan-import-type Field from Declarations
 * @phpstan-import-type Module from Declarations
 * @phpstan-type Instruction array{
 *     offset: int, opcode: string, local?: int, increment?: int, value?: int, type?: string, target?: int,
 *     cases?: array<int, int>, count?: int, wide?: true, constant?: Constant,
 * }
 * @phpstan-type Code array{
 *     instructions: list<Instruction>, handlers: list<array{start: int, end: int, target: int, class: ?string}>,
 * }
 * @phpstan-type Method array{
 *     name: string, descriptor: string, modifiers: list<string>, signature: ?string, exceptions: list<string>,
 *     symbol: ?string, long_symbol: ?string, code: ?Code,
 * }
 * @phpstan-type ClassFile array{
 *     name: string, superclass: ?string, interfaces: list<string>, modifiers: list<string>, signature: ?string,
 *     source_file: ?string, module: ?Module, fields: list<Field>, methods: list<Method>,
 * }
 */
final class Listing
{
    private const COMMENT_COLUMN = 44;

    /** @var array<int, string> each constant's comment, by its index */
    private array $comments = [];

    /** @param ClassFile $class */
    private function __construct(private readonly array $class)
    {
    }

    /**
     * @param ClassFile $class
     * @param bool $spaced whether a blank line parts the members
     */
    public static function text(array $class, bool $spaced): string
    {
        $lines = $class['source_file'] === null ? [] : ["Compiled from \"{$class['source_file']}\""];
        if ($class['module'] !== null) {
            return self::printable(...$lines, ...Declarations::module($class['module']));
        }
        $text = self::printable(...$lines, ...[Declarations::header($class) . ' {']);
        $gap = $spaced ? "\n" : '';
        foreach ($class['fields'] as $field) {
            $text .= self::printable('  ' . Declarations::field($field)) . $gap;
        }

        return $text . implode($gap, (new self($class))->methods()) . "}\n";
    }

    private static function printable(string ...$lines): string
    {
        return implode("\n", array_map(Text::printable(...), $lines)) . "\n";
    }

    /** @return list<string> */
    private function methods(): array
    {
        $methods = [];
        // Overloaded natives need the long symbol; the JVM takes either for the others.
        $uses = array_count_values(array_filter(array_column($this->class['methods'], 'symbol')));
        foreach ($this->class['methods'] as $method) {
            $text = self::printable('  ' . Declarations::method($this->class, $method));
            if ($method['symbol'] !== null) {
                $symbol = $method[$uses[$method['symbol']] > 1 ? 'long_symbol' : 'symbol'];
                $text .= "    // JNI symbol: $symbol\n";
            }
            $methods[] = $text . ($method['code'] === null ? '' : $this->code($method['code']));
        }

        return $methods;
    }

    /** @param Code $code */
    private function code(array $code): string
    {
        $text = "    Code:\n";
        foreach ($code['instructions'] as $instruction) {
            $text .= count($instruction) === 2
                ? sprintf("    %4d: %s\n", $instruction['offset'], $instruction['opcode'])
                : $this->instruction($instruction);
        }
        if ($code['handlers'] !== []) {
            $text .= "    Exception table:\n       from    to  target type\n";
        }
        foreach ($code['handlers'] as ['start' => $start, 'end' => $end, 'target' => $target, 'class' => $class]) {
            $caught = $class === null ? 'any' : 'Class ' . Text::printable(Constants::className($class));
            $text .= sprintf("       %5d %5d %5d   %s\n", $start, $end, $target, $caught);
        }

        return $text;
    }

    /** @param Instruction $instruction */
    private function instruction(array $instruction): string
    {
        $opcode = $instruction['opcode'] . (isset($instruction['wide']) ? '_w' : '');
        $start = sprintf('    %4d: %-13s ', $instruction['offset'], $opcode);

        if (isset($instruction['constant'])) {
            $constant = $instruction['constant'];
            $count = $instruction['count'] ?? ($opcode === 'invokedynamic' ? 0 : null);
            $start .= "#{$constant['index']}" . ($count === null ? ' ' : ",  $count ");
            $comment = $this->comments[$constant['index']]
                ??= rtrim(Text::printable(Constants::describe($constant, $this->class['name'])), ' ');

            return str_pad($start, self::COMMENT_COLUMN) . "// $comment\n";
        }
        if (isset($instruction['cases'], $instruction['target'])) {
            return $start . self::cases($instruction['cases'], $instruction['target'], $opcode === 'tableswitch');
        }
        if (isset($instruction['type'])) {
            return "$start {$instruction['type']}\n";
        }

        return $start . ($instruction['local'] ?? $instruction['value'] ?? $instruction['target'] ?? '')
            . (isset($instruction['increment']) ? ", {$instruction['increment']}" : '') . "\n";
    }

    /** @param array<int, int> $cases */
    private static function cases(array $cases, int $default, bool $isRange): string
    {
        $text = '{ // ' . ($isRange ? array_key_first($cases) . ' to ' . array_key_last($cases) : count($cases)) . "\n";
        foreach ($cases + ['default' => $default] as $key => $target) {
            $text .= sprintf("%22s: %d\n", $key, $target);
        }

        return "$text          }\n";
    }
}
