<?php

declare(strict_types=1);

namespace JniBridge\Tests\Fpm;

use Closure;
use RuntimeException;

require_once __DIR__ . '/../support/helpers.inc';

function await(string $event, Closure $holds): void
{
    if (!eventually($holds)) {
        throw new RuntimeException("Waited in vain for $event");
    }
}

/** A process that a test has caused, as /proc shows it. */
final class Process
{
    public function __construct(public readonly int $id)
    {
        // A signal to 0 would go to the whole test run.
        if ($id <= 0) {
            throw new RuntimeException("$id is no process");
        }
    }

    /** The ids of those whose standard error is a file below a folder, even one that has been removed. */
    public static function loggingTo(string $folder): array
    {
        // A process may end before it is read.
        $logsThere = static fn (string $process) => str_starts_with((string) @readlink("$process/fd/2"), "$folder/");
        $found = array_filter(glob('/proc/[0-9]*'), $logsThere);
        return array_map(static fn (string $process) => (int) basename($process), array_values($found));
    }

    /** Its private memory. */
    public function kilobytes(): int
    {
        return (int) $this->status('RssAnon');
    }

    public function threads(): int
    {
        return (int) $this->status('Threads');
    }

    public function descriptors(): int
    {
        return count(scandir("/proc/$this->id/fd")) - 2;
    }

    public function mappings(): int
    {
        return count(file("/proc/$this->id/maps"));
    }

    public function isAsleep(): bool
    {
        return $this->status('State') === 'S';
    }

    /** The first thread is a zombie before the others have ended. */
    public function hasEnded(): bool
    {
        return in_array($this->status('State'), [null, 'Z', 'X'], true) && $this->threads() <= 1;
    }

    /** Sends it SIGKILL, and waits for its end. */
    public function kill(): void
    {
        run_program(['sh', '-c', "kill -KILL $this->id"]);
        await("the end of process $this->id", $this->hasEnded(...));
    }

    private function status(string $field): ?string
    {
        $status = (string) @file_get_contents("/proc/$this->id/status");
        return preg_match("/^$field:\\s*(\\w+)/m", $status, $match) ? $match[1] : null;
    }
}
