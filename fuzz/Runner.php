<?php

declare(strict_types=1);

namespace JniBridge\Fuzz;

use RuntimeException;

/**
 * Runs classes in another process, runner_process.php. Hosted classes last as long as their process, and only a fatal
 * error ends an endless loop, so that process is replaced now and then.
 */
final class Runner
{
    /** Starts the names of an input's classes. Each run puts its own number there. */
    public const PREFIX = 'p0000000';

    private const MOST_RUNS = 3000;

    /** Longer than the time limit and hard_timeout together, so a process that is silent for this long is asleep. */
    private const PATIENCE_SECONDS = 8;

    /** @var resource|null */
    private $process = null;

    /** @var array<int, resource> */
    private array $pipes = [];

    private int $runs = 0;
    private readonly Workshop $workshop;
    private readonly Coverage $coverage;

    public function __construct()
    {
        $this->workshop = new Workshop();
        $this->coverage = new Coverage();
    }

    public function __destruct()
    {
        $this->stop();
    }

    /** Whether every method of the classes returned. Throws if the process ends by anything but its time limit. */
    public function run(string $classFiles): bool
    {
        if ($this->process === null) {
            $this->start();
        }
        $input = str_replace(self::PREFIX, sprintf('p%07d', ++$this->runs), $classFiles);
        fwrite($this->pipes[0], pack('N', strlen($input)) . $input);

        [$readable, $none] = [[$this->pipes[3]], null];
        $deadline = time() + self::PATIENCE_SECONDS;
        // libFuzzer's alarm interrupts the wait.
        while (!@stream_select($readable, $none, $none, 1) && time() < $deadline) {
            $readable = [$this->pipes[3]];
        }
        $outcome = time() < $deadline ? trim((string) fgets($this->pipes[3])) : 'asleep';
        if ($outcome === 'returned' || $outcome === 'threw') {
            $this->coverage->add((string) stream_get_contents($this->pipes[3], $this->coverage->size));
        }
        if (!in_array($outcome, ['returned', 'threw'], true) || $this->runs === self::MOST_RUNS) {
            $this->stop();
        }
        if ($outcome === '') {
            $errors = file_get_contents("{$this->workshop->folder}/errors");
            throw new RuntimeException("The process that ran the input has crashed\n$errors");
        }
        return $outcome === 'returned';
    }

    private function start(): void
    {
        $folder = $this->workshop->folder;
        $command = [PHP_BINARY, '-n', '-d', 'display_errors=stderr', '-d', "extension={$this->coverage->module}"];
        if ($this->coverage->size > 0) {
            array_push($command, '-d', 'extension=ffi');
        }
        $this->process = proc_open(
            [...$command, __DIR__ . '/runner_process.php', $folder],
            [['pipe', 'r'], ['file', '/dev/null', 'w'], ['file', "$folder/errors", 'w'], ['pipe', 'w']],
            $this->pipes,
            $folder,
            ['ASAN_OPTIONS' => getenv('ASAN_OPTIONS') . ':max_allocation_size_mb=64'] + getenv(),
        ) ?: throw new RuntimeException('PHP did not start');
        $this->runs = 0;
    }

    private function stop(): void
    {
        if ($this->process !== null) {
            proc_terminate($this->process, 9);
            proc_close($this->process);
            $this->process = null;
        }
    }
}
