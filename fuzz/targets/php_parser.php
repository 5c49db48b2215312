<?php

declare(strict_types=1);

use JniBridge\Fuzz\Target;
use JniBridge\Syntax\Node;
use JniBridge\Syntax\Tree;

$checkNode = function (Node $node, string $code): void {
    Target::ensure(0 <= $node->start && $node->start <= $node->end, 'a range runs forward');
    Target::ensure($node->end <= strlen($code), 'a range is within the source');
    Target::ensure($node->text === substr($code, $node->start, $node->end - $node->start), 'the text is the range');
    Target::ensure($node->line >= 1 && $node->endLine >= $node->line, 'lines run forward');
    $lineStart = $node->start - $node->column + 1;
    Target::ensure($lineStart === 0 || str_contains("\r\n", $code[$lineStart - 1]), 'a column counts from its line');
    Target::ensure(str_starts_with($node->kind, 'AST_') && array_is_list($node->flags), 'a node has a kind and flags');
    Target::ensure($node->value === null || $node->kind === 'AST_ZVAL', 'only a scalar has a value');
    Target::ensure(($node->candidateNames[0] ?? null) === $node->resolvedName, 'the resolved name is tried first');
    foreach ($node->comments as $comment) {
        Target::ensure(str_ends_with($comment->kind, 'COMMENT'), "a node's comments are comments");
    }
};

/** Returns the nodes that have text and no children. */
$walk = function (Tree $tree, string $code) use ($checkNode): array {
    $leaves = [];
    $pending = [$tree->root, ...$tree->comments];
    while ($node = array_pop($pending)) {
        $checkNode($node, $code);
        $children = array_filter($node->children);
        foreach ($children as $role => $child) {
            $isWithin = $child->start >= $node->start && $child->end <= $node->end;
            Target::ensure($isWithin || $role === 'docComment', 'a child lies within its parent');
            Target::ensure($child->parent === $node, 'a child knows its parent');
            $pending[] = $child;
        }
        if ($children === [] && $node->start < $node->end) {
            $leaves[] = $node;
        }
    }

    return $leaves;
};

/** Rewrites as many of the nodes at once as do not overlap. */
$rewritten = function (Tree $tree, array $nodes): string {
    usort($nodes, fn (Node $a, Node $b) => $a->start <=> $b->start);
    $edits = [];
    $end = 0;
    foreach ($nodes as $node) {
        if ($node->start >= $end) {
            $edits[] = [$node, $node->text];
            $end = $node->end;
        }
    }

    return $tree->rewrite(array_reverse($edits));
};

$checkAgainstEngine = function (string $code): void {
    $messages = array_column(jnibridge_parse($code)->errors, 'message');
    $refusal = null;
    try {
        jnibridge_ast($code);
    } catch (CompileError $error) {
        $refusal = $error->getMessage();
    }
    // The two have different limits on nesting.
    if (preg_grep('/nested more than|^memory exhausted/', [...$messages, (string) $refusal]) === []) {
        Target::ensure(($messages === []) === ($refusal === null), 'there is an error exactly if PHP finds one');
    }
};

return new Target(
    fn () => [
        '<b><?php namespace A\B; use C\{D as E, function f}; /** g */ #[H(i: 1)] enum J: int implements E {'
            . " case K = 0x1F; use L, M { L::n insteadof M; n as private o; } } // p ?>\r\n<?= f(...), \$q?->r;",
        '<?php abstract class A extends namespace\B { final const C = [1, ...D]; static ?E $f = null;'
            . ' function __construct(public private(set) (G&H)|null $i = new J { get => $this->i |> k(...); }) {} }',
        '<?php declare(ticks=1); a: foreach ($b as $c => [, &$d]): switch ($e) { case 1: continue 2; default: goto a; }'
            . ' endforeach; try { do static $f = 1, $g; while (isset($h, $i{0})); } catch (J | K) {} finally {}',
        "<?php \$a = static fn &(int ...\$b) => match (\$c) { 1, 2 => yield \$d => -\$e ** 2, default => <<<F\n"
            . "  g \$h[0] {\$i::\$j} \${k}\n  F }; if (\$l): echo (int) `\$m`, \"\\u{41}\"; else: exit(1); endif;"
            . ' function () use (&$n) { unset($o, $$p); }; __halt_compiler(); q',
    ],
    function (string $code) use ($walk, $rewritten, $checkAgainstEngine): void {
        foreach (['7.4', '8.0', '8.1', '8.2', '8.3', '8.4', '8.5'] as $version) {
            $tree = jnibridge_parse($code, $version);
            Target::ensure($tree->version === $version && $tree->root->text === $code, 'the root covers the source');
            foreach ($tree->errors as ['start' => $start, 'end' => $end]) {
                Target::ensure(0 <= $start && $start <= $end && $end <= strlen($code), 'an error is within the source');
                Target::ensure($tree->at($start)->kind !== 'AST_ZVAL', 'there is a node at an error');
            }
            foreach ([$walk($tree, $code), array_filter($tree->root->children)] as $nodes) {
                Target::ensure($rewritten($tree, $nodes) === $code, 'writing nodes as they are changes nothing');
            }
        }
        $checkAgainstEngine($code);
    },
);
