<?php

declare(strict_types=1);

namespace JniBridge\Cli\Command;

use JniBridge\Cli\Arguments;
use JniBridge\Cli\Command;
use JniBridge\Cli\Console;
use JniBridge\Cli\Inspect\Literal;
use JniBridge\Cli\Inspect\Source;
use JniBridge\Cli\Usage;

final class AstCommand implements Command
{
    public function usage(): Usage
    {
        return new Usage(
            summary: 'Show the syntax tree of a PHP file',
            operands: ['FILE'],
            details: 'FILE may be - for standard input. Each node shows its role, kind, flags and line; '
                . "children that are\nnull are left out.",
            examples: ['ast index.php', 'ast --json - < index.php'],
        );
    }

    public function run(Arguments $arguments, Console $console): int
    {
        $source = new Source($arguments->operands[0]);
        if ($arguments->has('json')) {
            $console->json($source->inspect(jnibridge_ast(...)));
            return self::SUCCESS;
        }
        $table = $source->inspect(jnibridge_ast_table(...));
        $depths = [-1 => -1];
        foreach ($table['kind'] as $row => $kind) {
            $depths[$row] = $depths[$table['parent'][$row]] + 1;
            $value = $table['value'][$row];
            $text = $kind === 'AST_ZVAL'
                ? Literal::whole($value)
                : implode(' ', [$kind, ...$table['flags'][$row], self::lines($table['line'][$row], $value)]);
            $console->line(str_repeat('  ', $depths[$row]) . ($row === 0 ? '' : "{$table['role'][$row]}: ") . $text);
        }

        return self::SUCCESS;
    }

    private static function lines(int $first, mixed $last): string
    {
        return is_int($last) && $last !== $first ? "@$first-$last" : "@$first";
    }
}
