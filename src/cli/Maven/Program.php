<?php

declare(strict_types=1);

namespace JniBridge\Cli\Maven;

/** Runs another program, with no shell. */
final class Program
{
    private const NOT_FOUND = 127;

    /** @param string $output with its standard error, and without colours */
    private function __construct(private readonly int $status, public readonly string $output)
    {
    }

    /**
     * @param non-empty-list<string> $command
     * @param array<string, string> $variables added to the environment
     * @param ?\Closure(string): bool $take is offered each line as it comes. One that it takes is not in the output
     */
    public static function run(array $command, string $folder, array $variables = [], ?\Closure $take = null): self
    {
        $streams = [['null'], ['pipe', 'w'], ['redirect', 1]];
        // @phpstan-ignore argument.type (its signature of proc_open lacks the int of a redirect)
        $process = @proc_open($command, $streams, $pipes, $folder, $variables + getenv());
        if ($process === false) {
            return new self(self::NOT_FOUND, '');
        }
        $output = '';
        try {
            while (($line = self::nextLine($pipes[1])) !== false) {
                $line = (string) preg_replace('/\e\[[\d;]*m|\r$/', '', $line);
                $output .= $take !== null && $take($line) ? '' : $line;
            }
        } catch (\Throwable $error) {
            proc_terminate($process);
            throw $error;
        } finally {
            $status = proc_close($process);
        }

        return new self($status, trim($output));
    }

    public function succeeded(): bool
    {
        return $this->status === 0;
    }

    public function wasFound(): bool
    {
        return $this->status !== self::NOT_FOUND;
    }

    /** @param resource $pipe */
    private static function nextLine(mixed $pipe): string|false
    {
        // A signal ends this wait, so that its handler runs. A read would be started again.
        $pipes = [$pipe];
        $none = null;
        @stream_select($pipes, $none, $none, null);

        return fgets($pipe);
    }
}
