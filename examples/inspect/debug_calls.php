<?php

/** A lint rule: reports calls of var_dump() and its like, with a code frame. Usage: php debug_calls.php FILE... */

declare(strict_types=1);

use JniBridge\Syntax\Node;

const FORBIDDEN = ['var_dump', 'print_r', 'debug_zval_dump', 'debug_print_backtrace'];

/** The node's first line, with carets under the node. */
function frame(Node $node, string $code): string
{
    $before = substr($code, $node->start - $node->column + 1, $node->column - 1);
    $rest = substr($code, $node->start, strcspn($code, "\r\n", $node->start));
    // Columns count bytes, so pad by characters, and keep tabs.
    $padding = preg_replace('/[^\t][\x80-\xBF]*/', ' ', $before);
    $carets = preg_replace('/.[\x80-\xBF]*/', '^', substr($rest, 0, $node->end - $node->start));

    return sprintf("%5d | %s\n      | %s\n", $node->line, $before . $rest, $padding . $carets);
}

$status = 0;
foreach (array_slice($argv ?? [], 1) as $path) {
    $code = (string) file_get_contents($path);
    // A file with syntax errors has a tree too, so the rule works on code that is being typed.
    $tree = jnibridge_parse($code);
    $declared = array_map(static fn (Node $node) => strtolower("$node->resolvedName"), $tree->find('AST_FUNC_DECL'));

    foreach ($tree->find('AST_CALL') as $call) {
        // In a namespace, PHP calls the first candidate that exists. A call such as $f() has none.
        $candidates = array_map(strtolower(...), $call->children['expr']->candidateNames ?? []);
        $function = current(array_intersect($candidates, [...$declared, ...FORBIDDEN]));
        if (in_array($function, FORBIDDEN, true)) {
            echo "$path:$call->line:$call->column: $function() is for debugging\n", frame($call, $code);
            $status = 1;
        }
    }
}
exit($status);
