<?php

declare(strict_types=1);

namespace JniBridge\Cli\Inspect;

/** Shows the place of a finding in its source. Each row is safe to print. */
final class CodeFrame
{
    /** Of a longer line, only this much is shown. */
    private const COLUMNS = 100;

    /** What stays of a long line on either side of the start of a range, at least. */
    private const COLUMNS_BEFORE = 60;
    private const COLUMNS_AFTER = self::COLUMNS - self::COLUMNS_BEFORE;

    public function __construct(private readonly Lines $lines)
    {
    }

    /** @return list<string> the line alone, unless it is blank */
    public function ofLine(int $line): array
    {
        if ($this->lines->isBlank($line)) {
            return [];
        }
        [$start, $end] = $this->lines->bounds($line);

        return [self::row($line, Snippet::head($this->lines->code, $start, $end, self::COLUMNS)->text)];
    }

    /**
     * The range's first line with carets under the range. The code before it is shown too, since what a syntax error
     * lacks often belongs there.
     *
     * @return list<string>
     */
    public function ofRange(int $start, int $end): array
    {
        $code = $this->lines->code;
        [$line] = $this->lines->position($start);
        [$lineStart, $lineEnd] = $this->lines->bounds($line);
        $start = min($start, $lineEnd);

        $leastAfter = Snippet::head($code, $start, $lineEnd, self::COLUMNS_AFTER);
        $before = Snippet::tail($code, $lineStart, $start, self::COLUMNS - $leastAfter->width);
        $room = max(self::COLUMNS_AFTER, self::COLUMNS - $before->width);
        $rest = Snippet::head($code, $start, $lineEnd, $room);
        $marked = Snippet::head($code, $start, min($end, $lineEnd), $room);

        return [
            ...$this->ofLine($this->codeLineBefore($line)),
            self::row($line, $before->text . $rest->text),
            self::row(null, str_repeat(' ', $before->width) . str_repeat('^', max(1, $marked->width))),
        ];
    }

    /** 0 if there is none. */
    private function codeLineBefore(int $line): int
    {
        do {
            $line--;
        } while ($line > 0 && $this->lines->isBlank($line));

        return $line;
    }

    private static function row(?int $line, string $text): string
    {
        return rtrim(sprintf('%7s | %s', $line, $text), ' ');
    }
}
