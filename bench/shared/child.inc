<?php

declare(strict_types=1);

namespace JniBridge\Bench;

use RuntimeException;

/** A program that talks in lines of JSON, and ends when its input does. Its first line says that it is ready. */
final class Child
{
    public readonly mixed $greeting;

    /** @var resource */
    private $process;

    /** @var array<resource> */
    private array $pipes = [];

    /** @param list<string> $command */
    public function __construct(private readonly array $command)
    {
        $this->process = proc_open($command, [['pipe', 'r'], ['pipe', 'w']], $this->pipes);
        $this->greeting = $this->receive();
    }

    public function pid(): int
    {
        return proc_get_status($this->process)['pid'];
    }

    public function send(mixed $message): void
    {
        fwrite($this->pipes[0], json_encode($message, JSON_THROW_ON_ERROR) . "\n");
    }

    public function receive(): mixed
    {
        $line = trim((string) fgets($this->pipes[1]));
        $message = json_decode($line);
        if ($message === null) {
            $rest = fread($this->pipes[1], 4096);
            throw new RuntimeException('This command failed: ' . implode(' ', $this->command) . "\n$line$rest");
        }
        return $message;
    }

    public function stop(): void
    {
        fclose($this->pipes[0]);
        proc_close($this->process);
    }
}
