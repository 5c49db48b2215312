<?php

// What jnibridge_ast_table() must hold, worked out from jnibridge_ast().

function add_rows(array &$table, mixed $child, int $parent, int|string $role): void
{
    if ($child === null && is_string($role)) {
        return;
    }
    $node = is_array($child) ? $child : ['kind' => 'AST_ZVAL', 'flags' => [], 'line' => null, 'children' => []];
    $row = count($table);
    $value = is_array($child) ? $node['end_line'] ?? null : $child;
    $table[] = [$node['kind'], $node['flags'], $node['line'], $parent, $role, $value];
    foreach ($node['children'] as $key => $grandchild) {
        add_rows($table, $grandchild, $row, $key);
    }
}

function table_matches_tree(string $code): bool
{
    $expected = [];
    add_rows($expected, jnibridge_ast($code), -1, 0);
    $table = jnibridge_ast_table($code);
    // The tree has no lines for its strings and numbers.
    foreach (array_keys($table['kind'], 'AST_ZVAL') as $row) {
        $table['line'][$row] = null;
    }

    return array_map(null, ...array_values($table)) === $expected;
}
