<?php

declare(strict_types=1);

namespace JniBridge\Cli;

/**
 * Where a command prints. Results go to standard output through a buffer; messages and progress go to standard error.
 * write() and line() print their text as it is, so pass what came from a user's file through Text::printable().
 */
final class Console
{
    private const BUFFER_SIZE = 65536;
    private const PROGRESS_INTERVAL_NS = 100_000_000;
    private const PROGRESS_LABEL_LENGTH = 60;
    private const ERASE_LINE = "\r\e[K";

    private string $buffer = '';
    private bool $readerLeft = false;
    private bool $progressShown = false;
    private int|float $nextProgress = 0;

    /**
     * @param resource $output
     * @param resource $errors
     */
    public function __construct(private readonly mixed $output, private readonly mixed $errors)
    {
    }

    public function write(string $text): void
    {
        $this->buffer .= $text;
        if (strlen($this->buffer) >= self::BUFFER_SIZE) {
            $this->flush();
        }
    }

    public function line(string $text = ''): void
    {
        $this->write("$text\n");
    }

    /** Prints one JSON document: indented on a terminal, else on one line. */
    public function json(mixed $value): void
    {
        $this->line($this->asJson($value, stream_isatty($this->output)));
    }

    /** Warns if the JSON lacks bytes of the value. */
    public function asJson(mixed $value, bool $forTerminal = false): string
    {
        $warn = fn () => $this->error('jnibridge: JSON cannot hold bytes that are not UTF-8, so U+FFFD replaces them');

        return Json::encode($value, $forTerminal, $warn);
    }

    /**
     * Prints aligned columns, with each cell made printable and ints set to the right.
     *
     * @param list<string> $headings none if empty
     * @param list<list<string|int>> $rows
     */
    public function table(array $headings, array $rows): void
    {
        foreach (Table::lines($headings, $rows) as $line) {
            $this->line($line);
        }
    }

    /** Prints a message on standard error, made printable line by line. */
    public function error(string $message): void
    {
        $this->flush();
        @fwrite($this->errors, implode("\n", array_map(Text::printable(...), explode("\n", $message))) . "\n");
    }

    /** Shows how far a long job is, if standard error is a terminal. Any other output erases it. */
    public function progress(int $done, int $total, string $label = ''): void
    {
        $now = hrtime(true);
        if ($now < $this->nextProgress) {
            return;
        }
        $this->nextProgress = $now + self::PROGRESS_INTERVAL_NS;
        if (stream_isatty($this->errors)) {
            $this->flush();
            $label = substr(Text::printable($label), -self::PROGRESS_LABEL_LENGTH);
            @fwrite($this->errors, "$done/$total " . Text::printable($label));
            $this->progressShown = true;
        }
    }

    /** Once the reader of a pipe has left, output is dropped, so that the command still ends with its own status. */
    public function flush(): void
    {
        if ($this->progressShown) {
            @fwrite($this->errors, self::ERASE_LINE);
            $this->progressShown = false;
        }
        [$pending, $this->buffer] = [$this->buffer, ''];
        while ($pending !== '' && !$this->readerLeft) {
            $written = @fwrite($this->output, $pending);
            if ($written === false) {
                $cause = Files::lastFailure();
                $this->readerLeft = str_contains($cause, 'Broken pipe');
                if (!$this->readerLeft) {
                    throw new \RuntimeException("cannot write to standard output: $cause");
                }
            }
            $pending = substr($pending, (int) $written);
        }
    }
}
