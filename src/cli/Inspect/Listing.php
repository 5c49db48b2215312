<?php

declare(strict_types=1);

namespace JniBridge\Cli\Inspect;

use JniBridge\Cli\Console;
use JniBridge\Cli\Text;

/**
 * Prints op arrays beside their source lines.
 *
 * @phpstan-import-type Opcode from Instruction
 * @phpstan-import-type Operand from Instruction
 * @phpstan-import-type Attribute from Signature
 * @phpstan-import-type Parameter from Signature
 * @phpstan-import-type Change from Difference
 * @phpstan-type Block array{
 *     start: int,
 *     length: int,
 *     successors: list<int>,
 *     predecessors: list<int>,
 *     handler: ?int,
 *     reachable: bool,
 *     loop: ?int,
 *     implicit: bool,
 * }
 * @phpstan-type OpArray array{
 *     name: string,
 *     line: int,
 *     end_line: int,
 *     flags: list<string>,
 *     attributes: list<Attribute>,
 *     parameters: list<Parameter>,
 *     declared_return_type: ?string,
 *     bound_variables: list<array{name: string, flags: list<string>}>,
 *     static_variables: list<array{name: string, initial: Operand|null}>,
 *     variables: list<string>,
 *     opcodes: list<Opcode>,
 *     try_regions: list<array{try: int, catch: ?int, finally: ?int, finally_end: ?int}>,
 *     live_ranges: list<array{slot: int, kind: string, start: int, end: int}>,
 *     blocks?: list<Block>,
 *     return_type?: ?string,
 * }
 */
final class Listing
{
    private const MARKS = ['kept' => ' ', 'removed' => '-', 'added' => '+'];

    private bool $started = false;
    private int $shownLine = 0;

    public function __construct(private readonly Source $source, private readonly Console $console)
    {
    }

    /** @param OpArray $function */
    public function print(array $function): void
    {
        $returned = $function['return_type'] ?? null;
        $this->heading($function, $returned === null ? '' : ", returns $returned");
        $blockAt = array_flip(array_column($function['blocks'] ?? [], 'start'));
        $rows = implode(array_map(static fn (string $line): string => "  $line\n", Signature::lines($function)));
        foreach ($function['opcodes'] as $index => $opcode) {
            if (isset($blockAt[$index], $function['blocks'])) {
                $number = $blockAt[$index];
                $rows .= '  ' . self::blockHeading($number, $function['blocks'][$number]) . "\n";
            }
            $type = $opcode['types']['assigned'] ?? $opcode['types']['result'] ?? null;
            $rows .= $this->instruction(' ', $index, $opcode);
            $rows .= $type === null ? "\n" : '  : ' . Text::printable($type) . "\n";
        }
        $this->console->write($rows);
        foreach ($function['try_regions'] as $number => $region) {
            $this->console->line(
                "  try #$number from {$region['try']}"
                . ($region['catch'] === null ? '' : ", catch at {$region['catch']}")
                . ($region['finally'] === null ? '' : ", finally {$region['finally']}-{$region['finally_end']}"),
            );
        }
    }

    /**
     * @param OpArray $before
     * @param OpArray $after
     * @param list<Change> $changes
     */
    public function printChanges(array $before, array $after, array $changes): void
    {
        $counts = count($before['opcodes']) . ' -> ' . Text::count(count($after['opcodes']), 'opcode');
        if (array_diff(array_column($changes, 'change'), ['kept']) === []) {
            $this->heading($before, ', unchanged');
            return;
        }
        $this->heading($before, ", $counts");
        foreach ($changes as $change) {
            $mark = self::MARKS[$change['change']];
            $this->console->line($this->instruction($mark, $change['index'], $change['opcode']));
        }
    }

    /**
     * What to call a block that cannot run, or '' for one that can.
     *
     * @param Block $block
     */
    public static function deadness(array $block): string
    {
        return match (true) {
            $block['reachable'] => '',
            $block['implicit'] => 'unreachable, implicit',
            default => 'unreachable',
        };
    }

    /** @param Block $block */
    private static function blockHeading(int $number, array $block): string
    {
        $facts = array_filter([
            self::deadness($block),
            $block['loop'] === null ? '' : ($block['loop'] === $number ? 'loop header' : "in loop B{$block['loop']}"),
            $block['successors'] === [] ? '' : 'to B' . implode(' B', $block['successors']),
            $block['handler'] === null ? '' : "on exception B{$block['handler']}",
        ]);

        return rtrim("B$number: " . implode(', ', $facts));
    }

    /** @param OpArray $function */
    private function heading(array $function, string $remark): void
    {
        $lines = $function['line'] === $function['end_line']
            ? "line {$function['line']}"
            : "lines {$function['line']}-{$function['end_line']}";
        $facts = implode(', ', [$lines, ...array_intersect($function['flags'], ['generator', 'strict_types'])]);
        $this->console->line(($this->started ? "\n" : '') . Text::printable("{$function['name']} ($facts$remark)"));
        $this->started = true;
        $this->shownLine = 0;
    }

    /**
     * The instruction's row, after its source line if that is not the one last shown.
     *
     * @param Opcode $opcode
     */
    private function instruction(string $mark, int $index, array $opcode): string
    {
        $row = sprintf('%s %11d  %s', $mark, $index, Instruction::text($opcode));
        if ($opcode['line'] === $this->shownLine) {
            return $row;
        }
        $this->shownLine = $opcode['line'];

        return rtrim(sprintf('%6d | %s', $this->shownLine, $this->source->excerpt($this->shownLine))) . "\n$row";
    }
}
