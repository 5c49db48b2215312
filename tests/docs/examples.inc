<?php

/** Finds the examples in the documentation, and runs them. */

declare(strict_types=1);

require_once __DIR__ . '/../support/helpers.inc';

/**
 * Each fenced `php` block: its `line`, its `code`, and as `output` the `text` block directly after it, or null.
 * A block marked `php fragment` is no example.
 */
function examples_in(string $markdown): array
{
    $fence = '/^(?<indent> *)```(?<language>[^\n]*)\n(?<body>.*?)^\k<indent>```$\s*?(?=^ *\S|\z)/ms';
    preg_match_all($fence, $markdown, $blocks, PREG_SET_ORDER | PREG_OFFSET_CAPTURE);
    $body = fn (array $block) => preg_replace("/^{$block['indent'][0]}/m", '', $block['body'][0]);

    $examples = [];
    foreach ($blocks as $index => $block) {
        if ($block['language'][0] !== 'php') {
            continue;
        }
        [$text, $offset] = $block[0];
        $next = $blocks[$index + 1] ?? null;
        $hasOutput = $next !== null && $next['language'][0] === 'text' && $next[0][1] === $offset + strlen($text);
        $examples[] = [
            'line' => substr_count($markdown, "\n", 0, $offset) + 1,
            'code' => $body($block),
            'output' => $hasOutput ? $body($next) : null,
        ];
    }
    return $examples;
}

/** What is wrong with an example, or null. It runs from the project's root, in a process of its own. */
function example_fault(array $example): ?string
{
    $code = str_starts_with($example['code'], '<?php') ? $example['code'] : "<?php {$example['code']}";
    $script = write_file(temporary_folder() . '/example.php', $code);
    $settings = ['display_errors' => 'stderr', 'log_errors' => 0, 'error_reporting' => -1];
    $php = php_command($settings, ['pdo', 'tokenizer']);
    ['status' => $status, 'output' => $output, 'errors' => $errors] = run_program([...$php, $script], '', PROJECT_ROOT);

    if ($status !== 0 || preg_match('/^(Warning|Notice|Deprecated): |memory leaks detected/m', $errors)) {
        return "exit status $status\n$output$errors";
    }
    if ($example['output'] !== null && rtrim($output, "\n") !== rtrim($example['output'], "\n")) {
        return "it printed\n$output";
    }
    return null;
}

function documentation_pages(): array
{
    $root = realpath(PROJECT_ROOT);
    return [...glob("$root/*.md"), ...glob("$root/docs/*.md"), ...glob("$root/examples/*.md")];
}
