<?php

declare(strict_types=1);

namespace JniBridge\Cli\Command;

use JniBridge\Cli\Arguments;
use JniBridge\Cli\Command;
use JniBridge\Cli\Console;
use JniBridge\Cli\Files;
use JniBridge\Cli\Maven\Installer;
use JniBridge\Cli\Maven\Jar;
use JniBridge\Cli\Maven\JarFolder;
use JniBridge\Cli\Maven\Lock;
use JniBridge\Cli\Maven\Maven;
use JniBridge\Cli\Maven\Outcome;
use JniBridge\Cli\Maven\Project;
use JniBridge\Cli\Maven\Signals;
use JniBridge\Cli\Option;
use JniBridge\Cli\Text;
use JniBridge\Cli\Usage;

final class InstallCommand implements Command
{
    public function usage(): Usage
    {
        return new Usage(
            summary: 'Install the jars that composer.json names by Maven coordinates',
            operands: ['[FOLDER]'],
            options: [
                new Option('update', 'Resolve the versions again, and rewrite ' . Lock::FILE),
                new Option('settings', "Use this in place of Maven's ~/.m2/settings.xml", 'FILE'),
            ],
            details: "FOLDER is the project's, by default the current one. Its composer.json names the jars so:\n"
                . '  "extra": {"jnibridge": {"maven": ["org.apache.pdfbox:pdfbox:2.0.27"]}}' . "\n"
                . 'vendor/jnibridge/classpath.php then returns them, with all that they need. '
                . Lock::FILE . ' pins them.',
            examples: ['install', 'install --update'],
        );
    }

    public function run(Arguments $arguments, Console $console): int
    {
        Signals::throwFromNowOn();
        $project = Project::read(Files::local(rtrim($arguments->operands[0] ?? '.', '/') ?: '/'));
        $folder = new JarFolder("$project->vendorFolder/jnibridge");
        $maven = new Maven($console, self::settings($arguments->value('settings')));
        $outcome = (new Installer($project, $folder, $maven, $console))->run($arguments->has('update'));

        if ($arguments->has('json')) {
            $describe = static fn (Jar $jar): array => [
                'artifact' => (string) $jar->coordinates,
                'sha256' => $jar->sha256,
                'path' => realpath($folder->pathOf($jar)),
            ];
            $console->json(['changed' => $outcome->changedAnything(), 'jars' => array_map($describe, $outcome->jars)]);
        } else {
            self::printOutcome($outcome, $folder, $console);
        }

        return self::SUCCESS;
    }

    /** Maven runs in another folder. */
    private static function settings(?string $file): ?string
    {
        return $file === null ? null : (realpath($file) ?: throw new \RuntimeException("there is no file $file"));
    }

    private static function printOutcome(Outcome $outcome, JarFolder $folder, Console $console): void
    {
        foreach ($outcome->copied as $jar) {
            $console->line("Installed $jar->coordinates");
        }
        if ($outcome->lockChanged) {
            $console->line('Wrote ' . Lock::FILE);
        }
        $console->line(
            ($outcome->changedAnything() ? '' : 'Nothing to do: ')
            . Text::printable((string) preg_replace('~^\./~', '', $folder->classPathFile))
            . ' lists ' . Text::count(count($outcome->jars), 'jar'),
        );
    }
}
