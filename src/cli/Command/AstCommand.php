<?php

declare(strict_types=1);

namespace JniBridge\Cli\Command;

use JniBridge\Cli\Arguments;
use JniBridge\Cli\Command;
use JniBridge\Cli\Console;
use JniBridge\Cli\Inspect\Finding;
use JniBridge\Cli\Inspect\Lines;
use JniBridge\Cli\Inspect\Literal;
use JniBridge\Cli\Inspect\PhpVersion;
use JniBridge\Cli\Inspect\Source;
use JniBridge\Cli\Inspect\TreeArrays;
use JniBridge\Cli\Text;
use JniBridge\Cli\Usage;
use JniBridge\Syntax\Node;
use JniBridge\Syntax\Tree;

final class AstCommand implements Command
{
    /** As for jnibridge_ast(): PHP recurses when it encodes or frees an array, and indentation grows with each level. */
    private const MAX_DEPTH = 4000;

    public function usage(): Usage
    {
        return new Usage(
            summary: 'Show the syntax tree of a PHP file',
            operands: ['FILE'],
            options: [PhpVersion::option('Read the syntax of this PHP')],
            details: <<<'TEXT'
                FILE may be - for standard input. Each node shows its role, kind, flags and range, and a name what it
                resolves to. A range is @LINE:COLUMN-COLUMN or @LINE:COLUMN-LINE:COLUMN; columns count bytes from 1,
                and the end is outside. Children that are null are left out.

                Broken code gives the tree that could be recovered, its errors on standard error, and the status 1.
                TEXT,
            examples: ['ast index.php', 'ast --php 8.5 index.php', 'ast --json - < index.php'],
        );
    }

    public function run(Arguments $arguments, Console $console): int
    {
        $source = new Source($arguments->operands[0]);
        $version = $arguments->value('php');
        $tree = $source->inspect(static fn (string $code): Tree => jnibridge_parse($code, $version));
        self::checkDepth($tree->root, 0, $source);
        if ($arguments->has('json')) {
            $engineReadsIt = $tree->errors === [] && PhpVersion::isRunning($version);
            $arrays = $engineReadsIt ? $source->inspect(jnibridge_ast(...)) : TreeArrays::of($tree->root);
            $console->json(TreeArrays::withRanges($arrays, $tree->root, $source->lines()));
        } else {
            self::printTree($tree->root, '', '', $source->lines(), $console);
        }
        foreach (Finding::syntaxErrors($source, $tree) as $error) {
            $console->error($error->text());
        }

        return $tree->errors === [] ? self::SUCCESS : self::FAILURE;
    }

    private static function checkDepth(Node $node, int $depth, Source $source): void
    {
        if ($depth > self::MAX_DEPTH) {
            $message = 'Code is nested more than ' . self::MAX_DEPTH . ' levels deep';
            throw new \RuntimeException("$source->label:$node->line: $message");
        }
        foreach (array_filter($node->children) as $child) {
            self::checkDepth($child, $depth + 1, $source);
        }
    }

    private static function printTree(Node $node, string $indent, string $label, Lines $lines, Console $console): void
    {
        $console->line($indent . $label . self::describe($node, $lines));
        foreach (array_filter($node->children) as $role => $child) {
            self::printTree($child, "$indent  ", "$role: ", $lines, $console);
        }
    }

    private static function describe(Node $node, Lines $lines): string
    {
        $words = $node->kind === 'AST_ZVAL' ? [Literal::whole($node->value)] : [$node->kind, ...$node->flags];
        [$endLine, $endColumn] = $lines->position($node->end);
        $words[] = "@$node->line:$node->column-" . ($endLine === $node->line ? $endColumn : "$endLine:$endColumn");
        if ($node->resolvedName !== null) {
            $words[] = '= ' . Text::printable(implode(' or ', $node->candidateNames));
        }

        return implode(' ', $words);
    }
}
