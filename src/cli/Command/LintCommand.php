<?php

declare(strict_types=1);

namespace JniBridge\Cli\Command;

use JniBridge\Cli\Arguments;
use JniBridge\Cli\Command;
use JniBridge\Cli\Console;
use JniBridge\Cli\Inspect\Exclusions;
use JniBridge\Cli\Inspect\FileSearch;
use JniBridge\Cli\Inspect\Finding;
use JniBridge\Cli\Inspect\PhpVersion;
use JniBridge\Cli\Inspect\Source;
use JniBridge\Cli\Option;
use JniBridge\Cli\Text;
use JniBridge\Cli\Usage;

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
                new Option('exclude', 'Pass over these files and folders; may be repeated', 'PATTERN'),
                PhpVersion::option('Find every syntax error for this PHP'),
            ],
            details: <<<'TEXT'
                PATH is a file, a folder, or - for standard input. Hidden folders are passed over.

                PATTERN is a path, or a glob in which ** stands for any folders. It matches at any depth, unless it
                starts with /, ./ or ../.

                If --php names another version than the running one, only syntax is checked: this PHP's compiler
                cannot say what another would reject, warn of or deprecate.
                TEXT,
            examples: [
                'lint src tests',
                'lint --fail-on deprecation --extension php,phtml .',
                "lint --php 7.4 --exclude vendor --exclude '*.tpl.php' .",
            ],
        );
    }

    public function run(Arguments $arguments, Console $console): int
    {
        $version = $arguments->value('php');
        $extensions = explode(',', implode(',', $arguments->values('extension')) ?: 'php');
        $search = new FileSearch($extensions, new Exclusions($arguments->values('exclude')));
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
            foreach (self::check($source, $version) as $finding) {
                $findings[] = $finding->row();
                if (!$arguments->has('json')) {
                    $console->line($finding->text());
                }
            }
        }

        $counts = array_count_values(array_column($findings, 'severity'));
        if ($arguments->has('json')) {
            $console->json(['files' => $checked, 'findings' => $findings]);
        } else {
            $console->line(self::summary($checked, $version, $counts));
        }
        $readAll = $search->failures === [] && $checked === count($search->files);
        $fails = self::fails($counts, $arguments->value('fail-on') ?? 'error');

        return $readAll && !$fails ? self::SUCCESS : self::FAILURE;
    }

    /** @return list<Finding> */
    private static function check(Source $source, ?string $version): array
    {
        $errors = $version === null ? [] : Finding::syntaxErrors($source, $source->parse($version));

        return $errors === [] && PhpVersion::isRunning($version) ? Finding::ofCompiler($source) : $errors;
    }

    /** @param array<string, int> $counts */
    private static function fails(array $counts, string $mildest): bool
    {
        $failing = array_slice(self::SEVERITIES, 0, (int) array_search($mildest, self::SEVERITIES, true) + 1);

        return array_intersect($failing, array_keys($counts)) !== [];
    }

    /** @param array<string, int> $counts */
    private static function summary(int $files, ?string $version, array $counts): string
    {
        $parts = array_map(
            static fn (string $severity): string => Text::count($counts[$severity], $severity),
            array_intersect(self::SEVERITIES, array_keys($counts)),
        );
        $scope = PhpVersion::isRunning($version) ? '' : " for the syntax of PHP $version";

        return Text::count($files, 'file') . " checked$scope: " . (implode(', ', $parts) ?: 'no findings');
    }
}
