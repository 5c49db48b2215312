<?php

declare(strict_types=1);

use JniBridge\Syntax\Node;

/** A tree on one line: kinds around their children, values as JSON, and `?` for what is missing. */
function outline(?Node $node): string
{
    return match ($node?->kind) {
        null => '-',
        'AST_ERROR' => '?',
        'AST_ZVAL' => json_encode($node->value),
        'AST_VAR', 'AST_NAME' => outline($node->children['name']),
        default => strtolower(substr($node->kind, strlen('AST_')))
            . '(' . implode(' ', array_map(outline(...), array_filter($node->children))) . ')',
    };
}

function show_errors(string $code, ?string $version = null): void
{
    echo json_encode($code, JSON_UNESCAPED_SLASHES), "\n";
    foreach (jnibridge_parse("<?php $code", $version)->errors as $error) {
        $text = substr("<?php $code", $error['start'], $error['end'] - $error['start']);
        echo "    {$error['line']}:{$error['column']} ", json_encode($text), " {$error['message']}\n";
    }
}

function show_thrown(Closure $work): void
{
    try {
        $work();
        echo "nothing was thrown\n";
    } catch (Throwable $thrown) {
        echo $thrown::class, ': ', $thrown->getMessage(), "\n";
    }
}
