<?php

declare(strict_types=1);

namespace JniBridge\Cli\Inspect;

use JniBridge\Syntax\Node;

/** A syntax tree in the shape of jnibridge_ast(), with ranges and resolved names, for JSON. */
final class TreeArrays
{
    private const DECLARATIONS = [
        'AST_FUNC_DECL', 'AST_CLOSURE', 'AST_ARROW_FUNC', 'AST_METHOD', 'AST_PROPERTY_HOOK', 'AST_CLASS',
    ];

    /** For code of which the engine has no tree. */
    public static function of(?Node $node): mixed
    {
        if ($node === null || $node->kind === 'AST_ZVAL') {
            return $node?->value;
        }
        $array = ['kind' => $node->kind, 'flags' => $node->flags, 'line' => $node->line, 'children' => []];
        foreach ($node->children as $role => $child) {
            $array['children'][$role] = self::of($child);
        }

        return in_array($node->kind, self::DECLARATIONS, true) ? $array + ['end_line' => $node->endLine] : $array;
    }

    /** Adds keys to the arrays of the same code, and changes nothing that they have. */
    public static function withRanges(mixed $array, ?Node $node, Lines $lines): mixed
    {
        if (!is_array($array) || $node === null) {
            return $array;
        }
        $children = $node->children;
        foreach ($array['children'] as $role => $child) {
            $array['children'][$role] = self::withRanges($child, $children[$role] ?? null, $lines);
        }
        [$endLine, $endColumn] = $lines->position($node->end);
        $array['range'] = [
            'start' => $node->start,
            'end' => $node->end,
            'line' => $node->line,
            'column' => $node->column,
            'end_line' => $endLine,
            'end_column' => $endColumn,
        ];

        return $node->resolvedName === null ? $array : $array + ['resolved_name' => $node->resolvedName];
    }
}
