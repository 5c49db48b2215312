<?php

/** Compares jnibridge_parse with the engine's parser, on real files and on seeded mutations. Needs ext/tokenizer. */

declare(strict_types=1);

use JniBridge\Syntax\Node;
use JniBridge\Syntax\Tree;

require __DIR__ . '/../tokens/differential.inc';
require __DIR__ . '/samples.inc';

/** Where a string that the engine has joined becomes a name. */
const NAME_ROLES = [
    'AST_CALL' => 'expr', 'AST_NEW' => 'class', 'AST_INSTANCEOF' => 'class', 'AST_STATIC_CALL' => 'class',
    'AST_STATIC_PROP' => 'class', 'AST_CLASS_CONST' => 'class', 'AST_CLASS_NAME' => 'class',
];

/** A node as the engine would have it, without lines. */
function as_engine_has_it(?Node $node): mixed
{
    if ($node === null || $node->kind === 'AST_ZVAL') {
        return $node?->value;
    }
    $children = array_map(as_engine_has_it(...), $node->children);
    $joins = $node->kind === 'AST_BINARY_OP' && $node->flags === ['BINARY_CONCAT'];
    if ($joins && is_scalar($children['left']) && is_scalar($children['right'])) {
        return $children['left'] . $children['right'];
    }
    $role = NAME_ROLES[$node->kind] ?? '';
    if (is_string($children[$role] ?? null)) {
        $name = preg_replace('/^\\\\/', '', $children[$role]);
        $children[$role] = ['kind' => 'AST_NAME', 'flags' => ['NAME_FQ'], 'children' => ['name' => $name]];
    }

    return ['kind' => $node->kind, 'flags' => $node->flags, 'children' => $children];
}

function without_lines(mixed $node): mixed
{
    if (!is_array($node)) {
        return $node;
    }
    $children = array_map(without_lines(...), $node['children']);

    return ['kind' => $node['kind'], 'flags' => $node['flags'], 'children' => $children];
}

function first_difference(mixed $ours, mixed $engines, string $path = ''): string
{
    if (is_array($ours) && is_array($engines) && array_keys($ours) === array_keys($engines)) {
        foreach ($ours as $key => $part) {
            if ($part !== $engines[$key]) {
                return first_difference($part, $engines[$key], "$path/" . ($ours['kind'] ?? $key));
            }
        }
    }

    return sprintf('%s: %.150s, not %.150s', $path, json_encode($ours), json_encode($engines));
}

/** What is wrong with the ranges of any tree, or null. */
function range_fault(Node $node): ?string
{
    $end = $node->start;
    foreach (array_filter($node->children) as $role => $child) {
        if ($child->parent !== $node) {
            return "the parent of $child->kind is not $node->kind";
        }
        $outside = $child->start < $node->start || $child->end > $node->end;
        if ($child->start > $child->end || ($outside && $role !== 'docComment')) {
            return "$child->kind at $child->start-$child->end is not within $node->kind at $node->start-$node->end";
        }
        if (is_int($role) && $child->start < $end && $child->kind !== 'AST_ATTRIBUTE_LIST') {
            return "$child->kind at $child->start overlaps the item before it";
        }
        $end = $child->end;
        $child->value;
        $child->resolvedName;
        $fault = range_fault($child);
        if ($fault !== null) {
            return $fault;
        }
    }

    return null;
}

function verdict_difference(Tree $tree, ?string $engine_error): ?string
{
    if ($engine_error === null) {
        return $tree->errors === [] ? null : "only we refuse it: {$tree->errors[0]['message']}";
    }

    return $tree->errors === [] ? "only the engine refuses it: $engine_error" : null;
}

/** How our result differs from the running engine's, or null. */
function engine_difference(string $code, ?bool &$is_valid = null): ?string
{
    $tree = jnibridge_parse($code);
    $is_valid = $tree->errors === [];
    try {
        $expected = without_lines(jnibridge_ast($code));
    } catch (CompileError $error) {
        return verdict_difference($tree, $error->getMessage()) ?? range_fault($tree->root);
    }
    $ours = as_engine_has_it($tree->root);

    return verdict_difference($tree, null)
        ?? ($ours === $expected ? range_fault($tree->root) : first_difference($ours, $expected));
}

/** @return list<string> */
function token_texts(string $code): array
{
    return array_column(@PhpToken::tokenize($code), 'text');
}

/** A statement or a member of a real file, as a file of its own. */
function real_piece(array $files): string
{
    $tree = jnibridge_parse(file_get_contents(pick($files)));
    $small = array_filter($tree->find('AST_METHOD', 'AST_PROP_GROUP'), fn ($node) => strlen($node->text) < 800);

    return $small ? 'class A { ' . pick(array_values($small))->text . ' }' : '';
}

/** A sample or a real piece, with a few tokens dropped, moved, or taken from other samples. */
function seeded_mutation(array $files): string
{
    static $samples, $vocabulary;
    $samples ??= array_merge(...array_values(SAMPLES));
    $vocabulary ??= array_values(array_unique(array_merge(...array_map(
        fn ($sample) => token_texts("<?php $sample"),
        [...$samples, 'a \ b /* c */ /** d */ (real) \'\u{\' 08 enddeclare insteadof public(set)'],
    ))));

    $tokens = array_slice(token_texts('<?php ' . (mt_rand(0, 9) ? pick($samples) : real_piece($files))), 1);
    for ($edits = pick([1, 1, 1, 1, 2, 3]); $edits > 0; $edits--) {
        $added = match (mt_rand(0, 9)) {
            0, 1 => [],
            2, 3 => [pick($tokens ?: [''])],
            4 => [fragments(mt_rand(1, 2))],
            5 => array_slice(token_texts('<?php ' . pick($samples)), mt_rand(1, 30), mt_rand(2, 6)),
            default => [pick(['', ' ']), pick($vocabulary), pick(['', ' '])],
        };
        array_splice($tokens, mt_rand(0, count($tokens)), pick([0, 0, 1, 1, 1, 2, 3]), $added);
    }

    return '<?php ' . implode($tokens);
}

/** Of the files that have `->` in a method, how many keep all their other methods when a line is cut after one. */
function cut_survivors(array $files): array
{
    $tried = $kept = 0;
    foreach ($files as $path) {
        $code = file_get_contents($path);
        $tree = jnibridge_parse($code);
        $methods = $tree->find('AST_METHOD');
        $arrows = array_filter(PhpToken::tokenize($code), fn ($token) => $token->id === T_OBJECT_OPERATOR);
        if (count($methods) < 2 || $arrows === []) {
            continue;
        }
        $cut = pick(array_values($arrows))->pos + strlen('->');
        $line_end = $cut + strcspn($code, "\r\n", $cut);
        $others = array_filter($methods, fn ($method) => $method->end <= $cut || $method->start >= $line_end);
        $found = jnibridge_parse(substr($code, 0, $cut) . substr($code, $line_end))->find('AST_METHOD');
        $lost = array_diff(array_column($others, 'text'), array_column($found, 'text'));
        $tried++;
        $kept += $lost === [];
    }

    return [$kept, $tried];
}
