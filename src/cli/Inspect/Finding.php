<?php

declare(strict_types=1);

namespace JniBridge\Cli\Inspect;

use JniBridge\Cli\Text;
use JniBridge\Syntax\Tree;

/**
 * Something wrong in a source. Only a syntax error has a column and a range: PHP's compiler records lines alone.
 *
 * @phpstan-type Range array{line: int, column: int, start: int, end: int}
 */
final class Finding
{
    /** @param Range|null $range */
    private function __construct(
        private readonly Source $source,
        private readonly string $severity,
        private readonly int $line,
        private readonly string $message,
        private readonly ?array $range,
    ) {
    }

    /** @return list<self> */
    public static function syntaxErrors(Source $source, Tree $tree): array
    {
        return array_map(
            static fn (array $error): self => new self($source, 'error', $error['line'], $error['message'], $error),
            $tree->errors,
        );
    }

    /** @return list<self> what `php -l` finds */
    public static function ofCompiler(Source $source): array
    {
        $findings = [];
        foreach (jnibridge_lint($source->code, $source->label) as $row) {
            $range = $row['severity'] === 'error' ? self::rangeOfError($source, $row['line'], $row['message']) : null;
            $findings[] = new self($source, $row['severity'], $row['line'], $source->explain($row['message']), $range);
        }

        return $findings;
    }

    /** The place and the message, and then a code frame, all safe to print. */
    public function text(): string
    {
        $frame = new CodeFrame($this->source->lines());
        $place = rtrim("{$this->source->label}:$this->line:{$this->column()}", ':');
        $rows = $this->range === null
            ? $frame->ofLine($this->line)
            : $frame->ofRange($this->range['start'], $this->range['end']);

        return implode("\n", [Text::printable("$place: $this->severity: $this->message"), ...$rows]);
    }

    /** @return array{file: string, severity: string, line: int, message: string, column: ?int, start: ?int, end: ?int} */
    public function row(): array
    {
        return [
            'file' => $this->source->label,
            'severity' => $this->severity,
            'line' => $this->line,
            'message' => $this->message,
            'column' => $this->column(),
            'start' => $this->range['start'] ?? null,
            'end' => $this->range['end'] ?? null,
        ];
    }

    /** PHP names the last line of a token that has several, and the range's column does not belong to that line. */
    private function column(): ?int
    {
        return $this->range !== null && $this->range['line'] === $this->line ? $this->range['column'] : null;
    }

    /**
     * PHP stops at the first syntax error, and compiles only code that has none. But jnibridge_parse() may blame
     * another token than PHP does, and then its range would not fit PHP's message.
     *
     * @return Range|null
     */
    private static function rangeOfError(Source $source, int $line, string $message): ?array
    {
        $first = $source->parse()->errors[0] ?? null;
        if ($first === null || $line < $first['line'] || $line > $source->lines()->position($first['end'])[0]) {
            return null;
        }
        $text = substr($source->code, $first['start'], $first['end'] - $first['start']);
        preg_match('/^syntax error, unexpected [a-z -]+ "([^"]+?)(?:\.\.\.)?"/', $message, $token);

        return stripos($text, $token[1] ?? '') === false ? null : $first;
    }
}
