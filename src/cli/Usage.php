<?php

declare(strict_types=1);

namespace JniBridge\Cli;

/** What a command accepts: the source of both its help and the checks on its command line. */
final class Usage
{
    /** @var list<Option> */
    public readonly array $options;

    /**
     * @param string $summary one line, for the list of commands
     * @param list<string> $operands `FILE` is required, `[FILE]` optional; `FILE...` and `[FILE...]` repeat
     * @param list<Option> $options beside --json and --help, which every command has
     * @param list<string> $examples command lines, without the leading `jnibridge`
     */
    public function __construct(
        public readonly string $summary,
        public readonly array $operands,
        array $options = [],
        public readonly string $details = '',
        public readonly array $examples = [],
    ) {
        $this->options = [
            ...$options,
            new Option('json', 'Print the result as JSON'),
            new Option('help', 'Show this help', short: 'h'),
        ];
    }

    /** @param string $spelling `--name` or `-n` */
    public function option(string $spelling): Option
    {
        foreach ($this->options as $option) {
            if ($spelling === "--$option->name" || $spelling === "-$option->short") {
                return $option;
            }
        }
        $known = array_map(static fn (Option $option): string => "--$option->name", $this->options);

        throw new UsageError("unknown option $spelling" . Text::suggestion($spelling, $known));
    }

    /** @param list<string> $given */
    public function checkOperands(array $given): void
    {
        $next = $this->operands[count($given)] ?? null;
        if ($next !== null && $next[0] !== '[') {
            throw new UsageError(rtrim($next, '.') . ' is missing');
        }
        $surplus = $given[count($this->operands)] ?? null;
        if ($surplus !== null && !str_contains(implode($this->operands), '...')) {
            throw new UsageError("unexpected argument '$surplus'");
        }
    }

    public function printHelp(string $command, Console $console): void
    {
        $console->line(rtrim("Usage: jnibridge $command [OPTION...] " . implode(' ', $this->operands)));
        $console->line("\n$this->summary.");
        if ($this->details !== '') {
            $console->line("\n$this->details");
        }
        $console->line("\nOptions:");
        $console->table([], array_map(
            static fn (Option $option): array => [
                '  ' . $option->synopsis(),
                $option->help . ($option->choices === [] ? '' : ' (' . implode(', ', $option->choices) . ')'),
            ],
            $this->options,
        ));
        if ($this->examples !== []) {
            $console->line("\nExamples:\n  jnibridge " . implode("\n  jnibridge ", $this->examples));
        }
    }
}
