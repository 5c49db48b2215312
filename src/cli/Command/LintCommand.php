<?php

declare(strict_types=1);

namespace JniBridge\Cli\Command;

use JniBridge\Cli\Arguments;
use JniBridge\Cli\Command;
use JniBridge\Cli\Console;
use JniBridge\Cli\Inspect\FileSearch;
use JniBridge\Cli\Inspect\Source;
use JniBridge\Cli\Option;
use JniBridge\Cli\Text;
use JniBridge\Cli\Usage;

/** @phpstan-type Finding array{file: string, severity: string, line: int, message: string} */
final class LintCommand implements Command
{
    /** The gravest first. */
    private const SEVERITIES = ['error', 'warning', 'deprecation'];

    public function usage(): Usage
    {
        return new Usage(
            summary: 'Check PHP files for what php -l finds, in one process',
            operands: ['PATH...'],
            options: [
                new Option('fail-on', 'The mildest finding that fails; default error', 'LEVEL', null, self::SEVERITIES),
                new Option('extension', 'Search folders for these files; default php', 'php,inc'),
            ],
            details: 'PATH is a file, a folder, or - for standard input. Hidden folders are passed over.',
            examples: ['lint src tests', 'lint --fail-on deprecation --extension php,phtml .'],
        );
    }

    public function run(Arguments $arguments, Console $console): int
    {
        $search = new FileSearch(explode(',', implode(',', $arguments->values('extension')) ?: 'php'));
        array_map($search->add(...), $arguments->operands);
        array_map($console->error(...), $search->failures);

        $findings = [];
        $checked = 0;
        foreach ($search->files as $done => $path) {
            $console->progress($done, count($search->files), $path);
            try {
                $source = new Source($path);
            } catch (\RuntimeException $unreadable) {
                $console->error($unreadable->getMessage());
                continue;
            }
            $checked++;
            array_push($findings, ...self::check($source, $arguments->has('json') ? null : $console));
        }

        $counts = array_count_values(array_column($findings, 'severity'));
        if ($arguments->has('json')) {
            $console->json(['files' => $checked, 'findings' => $findings]);
        } else {
            $console->line(self::summary($checked, $counts));
        }
        $readAll = $search->failures === [] && $checked === count($search->files);
        $fails = self::fails($counts, $arguments->value('fail-on') ?? 'error');

        return $readAll && !$fails ? self::SUCCESS : self::FAILURE;
    }

    /** @return list<Finding> which are also printed, if there is a console */
    private static function check(Source $source, ?Console $console): array
    {
        $findings = [];
        foreach (jnibridge_lint($source->code, $source->label) as $row) {
            $row['message'] = $source->explain($row['message']);
            $findings[] = ['file' => $source->label] + $row;
            $console?->line(Text::printable("$source->label:{$row['line']}: {$row['severity']}: {$row['message']}"));
        }

        return $findings;
    }

    /** @param array<string, int> $counts */
    private static function fails(array $counts, string $mildest): bool
    {
        $failing = array_slice(self::SEVERITIES, 0, (int) array_search($mildest, self::SEVERITIES, true) + 1);

        return array_intersect($failing, array_keys($counts)) !== [];
    }

    /** @param array<string, int> $counts */
    private static function summary(int $files, array $counts): string
    {
        $parts = array_map(
            static fn (string $severity): string => Text::count($counts[$severity], $severity),
            array_intersect(self::SEVERITIES, array_keys($counts)),
        );

        return Text::count($files, 'file') . ' checked: ' . (implode(', ', $parts) ?: 'no findings');
    }
}
