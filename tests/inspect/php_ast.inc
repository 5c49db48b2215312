<?php

// Rewrites php-ast's trees in the form of jnibridge_ast(), so that === compares them.

// php-ast has no name for these flags, and leaves them as bare bits.
const UNNAMED_FLAGS = [ast\AST_PARAM => ['ast\flags\MODIFIER_READONLY']];

function from_php_ast(mixed $node): mixed
{
    if (!$node instanceof ast\Node) {
        return $node;
    }
    $children = $node->children;
    unset($children['__declId']);

    return [
        'kind' => ast\get_kind_name($node->kind),
        'flags' => php_ast_flag_names($node),
        'line' => $node->lineno,
        'children' => array_map(from_php_ast(...), $children),
    ] + (isset($node->endLineno) ? ['end_line' => $node->endLineno] : []);
}

function php_ast_flag_names(ast\Node $node): array
{
    static $metadata;
    $kind = ($metadata ??= ast\get_metadata())[$node->kind];
    $names = [];
    foreach ([...$kind->flags, ...UNNAMED_FLAGS[$node->kind] ?? []] as $constant) {
        if ($kind->flagsCombinable ? $node->flags & constant($constant) : $node->flags === constant($constant)) {
            $names[] = substr($constant, strlen('ast\flags\\'));
        }
    }
    sort($names);

    return $names;
}

function with_sorted_flags(mixed $node): mixed
{
    if (is_array($node)) {
        sort($node['flags']);
        $node['children'] = array_map(with_sorted_flags(...), $node['children']);
    }

    return $node;
}

function tree_matches_php_ast(string $code): bool
{
    return with_sorted_flags(jnibridge_ast($code)) === from_php_ast(@ast\parse_code($code, 90));
}
