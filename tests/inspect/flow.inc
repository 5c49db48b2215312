<?php

// Ways to look at the result of jnibridge_opcodes() with $flow.

function flow_of(string $body, bool $optimize = false): array
{
    return jnibridge_opcodes("<?php function f(\$a, \$b) { $body }", $optimize, true)[1];
}

function block_opcodes(array $function, int $number): array
{
    $block = $function['blocks'][$number];

    return array_slice($function['opcodes'], $block['start'], $block['length']);
}

/** An `echo` as its text, and any other instruction as its name. */
function opcode_word(array $opcode): string
{
    return $opcode['name'] === 'ECHO' ? (string) $opcode['op1']['value'] : $opcode['name'];
}

function is_written(array $opcode): bool
{
    return !in_array('implicit', $opcode['flags'], true);
}

/** The instructions that somebody wrote and that cannot run. */
function written_dead_code(array $function): array
{
    $dead = [];
    foreach ($function['blocks'] as $number => $block) {
        if (!$block['reachable'] && !$block['implicit']) {
            array_push($dead, ...array_filter(block_opcodes($function, $number), is_written(...)));
        }
    }

    return $dead;
}

/** A block's successors, and its handler. */
function ways_out(array $block): array
{
    return $block['handler'] === null ? $block['successors'] : [...$block['successors'], $block['handler']];
}

/** The blocks that a walk from `$start` finds without entering `$avoided`, as keys. */
function blocks_from(array $blocks, int $start, ?int $avoided = null): array
{
    $found = [];
    for ($waiting = [$start]; $waiting;) {
        $number = array_pop($waiting);
        if ($number !== $avoided && !isset($found[$number])) {
            $found[$number] = true;
            array_push($waiting, ...ways_out($blocks[$number]));
        }
    }

    return $found;
}

/** Whether exactly the reachable blocks are found from the first, and each loop is a cycle that only its header enters. */
function graph_is_consistent(array $blocks): bool
{
    if (blocks_from($blocks, 0) != array_filter(array_column($blocks, 'reachable'))) {
        return false;
    }
    foreach ($blocks as $number => ['loop' => $header]) {
        if ($header === null) {
            continue;
        }
        $returns = array_filter(ways_out($blocks[$number]), fn ($next) => isset(blocks_from($blocks, $next)[$header]));
        if (!$returns || $blocks[$header]['loop'] !== $header || isset(blocks_from($blocks, 0, $header)[$number])) {
            return false;
        }
    }

    return true;
}
