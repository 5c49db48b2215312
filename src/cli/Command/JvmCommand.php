<?php

declare(strict_types=1);

namespace JniBridge\Cli\Command;

use JniBridge\Cli\Arguments;
use JniBridge\Cli\Command;
use JniBridge\Cli\Console;
use JniBridge\Cli\Text;
use JniBridge\Cli\Usage;
use JniBridge\Cli\UsageError;
use RuntimeException;

final class JvmCommand implements Command
{
    private const ACTIONS = ['list', 'stop'];

    public function usage(): Usage
    {
        return new Usage(
            summary: "List or stop this user's shared JVMs",
            operands: ['ACTION', '[PID]'],
            details: "ACTION is list or stop. With no PID, it applies to all of them.\n"
                . "A stop gives requests five seconds to finish. The next use starts another JVM.\n"
                . "For those of an FPM pool, run this as the pool's user, with its temporary folder in TMPDIR.",
            examples: ['jvm list', 'jvm stop 4711'],
        );
    }

    public function run(Arguments $arguments, Console $console): int
    {
        $action = $arguments->operands[0];
        if (!in_array($action, self::ACTIONS, true)) {
            throw new UsageError("ACTION is list or stop, not '$action'");
        }
        $pid = self::pid($arguments->operands[1] ?? null);
        $isChosen = static fn (array $jvm): bool => $pid === null || $jvm['pid'] === $pid;
        $jvms = array_values(array_filter(jnibridge_jvm_list(), $isChosen));
        if ($pid !== null && $jvms === []) {
            throw new RuntimeException("process $pid is no shared JVM of this user");
        }
        if ($action === 'stop') {
            jnibridge_jvm_stop($pid);
        }

        if ($arguments->has('json')) {
            $console->json($jvms);
        } elseif ($jvms === []) {
            $console->line('This user has no shared JVM in ' . Text::printable(sys_get_temp_dir()) . '.');
        } elseif ($action === 'stop') {
            $console->line('Stopped ' . implode(', ', array_column($jvms, 'pid')) . '.');
        } else {
            self::printList($jvms, $console);
        }

        return self::SUCCESS;
    }

    private static function pid(?string $operand): ?int
    {
        $pid = filter_var($operand, FILTER_VALIDATE_INT, ['options' => ['min_range' => 1]]);
        if ($operand !== null && $pid === false) {
            throw new UsageError("PID is a process id, not '$operand'");
        }

        return $pid === false ? null : $pid;
    }

    /**
     * @param list<array{
     *     pid: int, state: string, started: ?int, clients: ?int, requests: ?int, log: string, home: string,
     *     options: string, classpath: list<string>
     * }> $jvms
     */
    private static function printList(array $jvms, Console $console): void
    {
        foreach ($jvms as $index => $jvm) {
            $console->line(($index > 0 ? "\n" : '') . "JVM $jvm[pid] is $jvm[state]");
            $rows = [['  log', $jvm['log']]];
            if ($jvm['started'] !== null) {
                $rows[] = ['  started', gmdate('Y-m-d H:i:s \U\T\C', $jvm['started'])];
                $rows[] = ['  clients', "$jvm[clients], of which $jvm[requests] in a request"];
                $rows[] = ['  home', $jvm['home']];
            }
            if ($jvm['options'] !== '') {
                $rows[] = ['  options', $jvm['options']];
            }
            foreach ($jvm['classpath'] as $place => $entry) {
                $rows[] = [$place === 0 ? '  class path' : '', $entry];
            }
            $console->table([], $rows);
        }
    }
}
