<?php

declare(strict_types=1);

namespace JniBridge\Cli;

/** Lays rows out in columns. */
final class Table
{
    /**
     * @param list<string> $headings
     * @param list<list<string|int>> $rows
     * @return \Generator<int, string>
     */
    public static function lines(array $headings, array $rows): \Generator
    {
        if ($headings !== []) {
            array_unshift($rows, $headings);
        }
        $widths = [];
        $numeric = [];
        foreach ($rows as $row) {
            // A last column of text needs no padding.
            foreach (is_int(end($row)) ? $row : array_slice($row, 0, -1) as $column => $cell) {
                $widths[$column] = max($widths[$column] ?? 0, Text::width(Text::printable((string) $cell)));
                $numeric[$column] = is_int($cell) || ($numeric[$column] ?? false);
            }
        }
        foreach ($rows as $row) {
            $cells = [];
            foreach ($row as $column => $cell) {
                $text = Text::printable((string) $cell);
                $padding = str_repeat(' ', max(0, ($widths[$column] ?? 0) - Text::width($text)));
                $cells[] = ($numeric[$column] ?? false) ? $padding . $text : $text . $padding;
            }
            yield rtrim(implode('  ', $cells), ' ');
        }
    }
}
