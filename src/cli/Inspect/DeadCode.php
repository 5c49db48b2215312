<?php

declare(strict_types=1);

namespace JniBridge\Cli\Inspect;

/**
 * Finds the code that somebody wrote and that cannot run.
 *
 * @phpstan-import-type OpArray from Listing
 */
final class DeadCode
{
    /**
     * One row for each run of unreachable blocks that has such code.
     *
     * @param OpArray $function
     * @return list<array{name: string, line: int, end_line: int}>
     */
    public static function in(array $function): array
    {
        $runs = [];
        $run = 0;
        foreach ($function['blocks'] ?? [] as $number => $block) {
            if ($block['reachable']) {
                $run = $number;
            }
            if ($block['reachable'] || $block['implicit']) {
                continue;
            }
            foreach (array_slice($function['opcodes'], $block['start'], $block['length']) as $opcode) {
                if (!in_array('implicit', $opcode['flags'], true)) {
                    $runs[$run][] = $opcode['line'];
                }
            }
        }
        $rows = [];
        foreach ($runs as $lines) {
            $rows[] = ['name' => $function['name'], 'line' => min($lines), 'end_line' => max($lines)];
        }

        return $rows;
    }
}
