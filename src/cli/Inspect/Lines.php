<?php

declare(strict_types=1);

namespace JniBridge\Cli\Inspect;

/** Where the lines of a source lie. Lines and columns count from 1, and a line ends at LF, CRLF or CR. */
final class Lines
{
    /** @var list<int> */
    private array $starts = [0];

    /** @var list<int> the offset of each line's ending */
    private array $ends = [];

    public function __construct(public readonly string $code)
    {
        $offset = strcspn($code, "\r\n");
        while ($offset < strlen($code)) {
            $this->ends[] = $offset;
            $offset += substr($code, $offset, 2) === "\r\n" ? 2 : 1;
            $this->starts[] = $offset;
            $offset += strcspn($code, "\r\n", $offset);
        }
        $this->ends[] = $offset;
    }

    /** @return array{int, int} the line's offset and its ending's; a line that the source lacks is empty */
    public function bounds(int $line): array
    {
        return [$this->starts[$line - 1] ?? 0, $this->ends[$line - 1] ?? 0];
    }

    public function text(int $line): string
    {
        [$start, $end] = $this->bounds($line);

        return substr($this->code, $start, $end - $start);
    }

    public function isBlank(int $line): bool
    {
        [$start, $end] = $this->bounds($line);

        return strspn($this->code, " \t", $start, $end - $start) === $end - $start;
    }

    /** @return array{int, int} the line, and the column in bytes */
    public function position(int $offset): array
    {
        $low = 0;
        $high = count($this->starts) - 1;
        while ($low < $high) {
            $middle = ($low + $high + 1) >> 1;
            if ($this->starts[$middle] <= $offset) {
                $low = $middle;
            } else {
                $high = $middle - 1;
            }
        }

        return [$low + 1, $offset - $this->starts[$low] + 1];
    }
}
