<?php

/** PHP processes in either mode of the JVM, kept apart from any shared JVM that the user has. */

declare(strict_types=1);

namespace JniBridge\Bench;

use JniBridge\Tests\Fpm\Pool;
use RuntimeException;

require_once __DIR__ . '/../harness.php';
require_once __DIR__ . '/../../tests/fpm/pool.inc';
require_once __DIR__ . '/child.inc';

/** A temporary folder of its own, and so a shared JVM of its own, which is stopped when the script ends. */
final class Site
{
    /** Outlasts every pause of a benchmark, and ends the JVM of one that was killed. */
    private const IDLE_SECONDS = 60;

    private string $folder;

    public function __construct(public readonly string $mode)
    {
        // Registered ahead of the folder's removal.
        register_shutdown_function($this->stop(...));
        $this->folder = temporary_folder();
    }

    /** @return list<string> the command that runs a script */
    public function command(string ...$arguments): array
    {
        return [...\php_command($this->settings(), ['opcache']), ...array_values($arguments)];
    }

    public function pool(int $workers): Pool
    {
        return new Pool($this->settings(), ['pm.max_children' => $workers]);
    }

    /**
     * The process of the JVM that a page of $pool gets after running $start.
     *
     * @return list<int> empty if the JVM is inside the worker
     */
    public function jvmProcesses(Pool $pool, string $start): array
    {
        if ($this->mode === 'embedded') {
            return [];
        }
        $answer = $pool->run("$start; echo jnibridge_jvm_info()['pid'];");
        return [ctype_digit($answer) ? (int) $answer : throw new RuntimeException("There is no shared JVM: $answer")];
    }

    public function stop(): void
    {
        if ($this->mode === 'embedded') {
            return;
        }
        $command = $this->command(PROJECT_ROOT . '/bin/jnibridge', 'jvm', 'stop');
        $result = run_program($command, environment: ['TMPDIR' => $this->folder]);
        if ($result['status'] !== 0) {
            throw new RuntimeException("The shared JVM did not stop: {$result['errors']}");
        }
    }

    /** @return array<string, int|string> */
    private function settings(): array
    {
        return [
            'jnibridge.jvm' => $this->mode,
            'jnibridge.jvm_idle_timeout' => self::IDLE_SECONDS,
            'sys_temp_dir' => $this->folder,
            'memory_limit' => -1,
            'opcache.enable_cli' => 1,
            'opcache.jit' => 'disable',
        ];
    }
}

/** @param non-empty-list<int|float> $values */
function median(array $values): float
{
    sort($values);
    return $values[intdiv(count($values), 2)];
}
