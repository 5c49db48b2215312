<?php

declare(strict_types=1);

namespace JniBridge\Cli\Inspect;

use JniBridge\Cli\Console;
use JniBridge\Cli\Text;

/**
 * Prints control flow in Graphviz's DOT language, one cluster a function.
 *
 * @phpstan-import-type Opcode from Instruction
 * @phpstan-import-type Block from Listing
 * @phpstan-import-type OpArray from Listing
 */
final class Graph
{
    /** What a branch's jump and its fall-through mean. */
    private const BRANCHES = [
        'JMPZ' => ['false', 'true'],
        'JMPZ_EX' => ['false', 'true'],
        'JMPNZ' => ['true', 'false'],
        'JMPNZ_EX' => ['true', 'false'],
        'JMP_SET' => ['true', 'false'],
        'COALESCE' => ['not null', 'null'],
        'JMP_NULL' => ['null', 'not null'],
        'FE_RESET_R' => ['empty', ''],
        'FE_RESET_RW' => ['empty', ''],
        'FE_FETCH_R' => ['done', 'next'],
        'FE_FETCH_RW' => ['done', 'next'],
        'CATCH' => ['other', 'caught'],
        'FAST_CALL' => ['finally', ''],
        'SWITCH_LONG' => ['default', 'other type'],
        'SWITCH_STRING' => ['default', 'other type'],
        'MATCH' => ['default', ''],
    ];
    private const LABEL_BYTES = 100;

    public function __construct(private readonly Source $source, private readonly Console $console)
    {
    }

    /** @param list<OpArray> $functions */
    public function print(array $functions): void
    {
        $this->console->line('digraph opcodes {');
        $this->console->line('  graph [fontname="Helvetica", color="#b0b0b0"];');
        $this->console->line('  node [shape=box, style=filled, fillcolor=white, fontname="Courier", fontsize=10];');
        $this->console->line('  edge [fontname="Helvetica", fontsize=10];');
        foreach ($functions as $id => $function) {
            $this->console->line("  subgraph cluster_$id {");
            $this->console->line('    label=' . self::title($function) . ';');
            foreach ($function['blocks'] ?? [] as $number => $block) {
                $this->console->line("    f{$id}_$number [{$this->node($function['opcodes'], $number, $block)}];");
                foreach (self::edges($function, $block) as [$target, $attributes]) {
                    $this->console->line("    f{$id}_$number -> f{$id}_$target [$attributes];");
                }
            }
            $this->console->line('  }');
        }
        $this->console->line('}');
    }

    /** @param OpArray $function */
    private static function title(array $function): string
    {
        $shorten = static fn (string $line): string => Literal::shortened($line, self::LABEL_BYTES);
        $rows = [Text::printable($function['name']), ...array_map($shorten, Signature::lines($function))];

        return self::label($rows, '\n');
    }

    /**
     * Graphviz limits the length of one quoted string, but joins them with +.
     *
     * @param list<string> $rows
     * @param string $ending how each row ends, which also aligns it
     */
    private static function label(array $rows, string $ending): string
    {
        return '"' . implode("$ending\" + \"", array_map(self::escape(...), $rows)) . "$ending\"";
    }

    /**
     * @param list<Opcode> $opcodes
     * @param Block $block
     */
    private function node(array $opcodes, int $number, array $block): string
    {
        $rows = ["B$number" . ($block['reachable'] ? '' : ' (' . Listing::deadness($block) . ')')];
        $shownLine = 0;
        foreach (array_slice($opcodes, $block['start'], $block['length'], true) as $index => $opcode) {
            if ($opcode['line'] !== $shownLine) {
                $shownLine = $opcode['line'];
                $rows[] = "// $shownLine: " . $this->source->excerpt($shownLine);
            }
            $rows[] = sprintf('%3d  %s', $index, Literal::shortened(Instruction::text($opcode), self::LABEL_BYTES));
        }
        $style = match (true) {
            !$block['reachable'] && $block['implicit'] => ', style=dashed, fontcolor="#707070"',
            !$block['reachable'] => ', style="dashed,filled", fillcolor="#fbe3e0"',
            $block['loop'] !== null => ', fillcolor="#e4eefa"',
            default => '',
        };

        return 'label=' . self::label($rows, '\l') . $style;
    }

    /**
     * @param OpArray $function
     * @param Block $block
     * @return \Generator<int, array{int, string}> each edge's target and attributes
     */
    private static function edges(array $function, array $block): \Generator
    {
        $end = $block['start'] + $block['length'];
        $labels = $block['length'] === 0 ? [] : self::labels($function['opcodes'][$end - 1], $end);
        $endsFinally = $block['length'] > 0 && $function['opcodes'][$end - 1]['name'] === 'FAST_RET';
        foreach ($block['successors'] as $target) {
            $label = $endsFinally
                ? 'if from B' . ($target - 1)
                : implode(', ', $labels[$function['blocks'][$target]['start'] ?? 0] ?? []);
            yield [$target, 'label=" ' . self::escape(Literal::shortened($label, self::LABEL_BYTES)) . '"'];
        }
        if ($block['handler'] !== null && $block['reachable']) {
            yield [$block['handler'], 'style=dotted, color="#c03030"'];
        }
    }

    /**
     * @param Opcode $branch
     * @return array<int, list<string>> the reasons to go to each instruction
     */
    private static function labels(array $branch, int $next): array
    {
        [$jump, $fallThrough] = self::BRANCHES[$branch['name']] ?? ['', ''];
        $labels = $fallThrough === '' ? [] : [$next => [$fallThrough]];
        foreach ([$branch['op1'], $branch['op2'], $branch['extended']] as $operand) {
            if ($operand !== null && $operand['kind'] === 'jump' && $jump !== '') {
                $labels[$operand['value']][] = $jump;
            } elseif ($operand !== null && $operand['kind'] === 'table') {
                foreach ($operand['value'] as $row) {
                    $labels[$row['target']][] = Literal::brief($row['case']);
                }
            }
        }

        return $labels;
    }

    /** Graphviz reads backslash escapes and HTML entities even in plain labels. */
    private static function escape(string $text): string
    {
        return strtr($text, ['\\' => '\\\\', '"' => '\"', '&' => '&amp;']);
    }
}
