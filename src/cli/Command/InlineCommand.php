<?php

declare(strict_types=1);

namespace JniBridge\Cli\Command;

use JniBridge\Cli\Arguments;
use JniBridge\Cli\Command;
use JniBridge\Cli\Console;
use JniBridge\Cli\Files;
use JniBridge\Cli\Option;
use JniBridge\Cli\Text;
use JniBridge\Cli\Usage;
use JniBridge\Cli\UsageError;

/**
 * @phpstan-type Kept array{class: string, name: string, descriptor: string, message: string}
 * @phpstan-type File array{
 *     input: string, output: string, changed_classes: int, size_before: int, size_after: ?int,
 *     signature_stripped: bool,
 * }
 */
final class InlineCommand implements Command
{
    private const TOTALS = [
        'accessors' => 'Accessors',
        'constructors' => 'Synthetic constructors',
        'methods' => 'Methods',
        'classes' => 'Classes',
        'bytes' => 'Bytes of classes',
    ];

    public function usage(): Usage
    {
        return new Usage(
            summary: 'Inline synthetic accessors and constructors out of jars',
            operands: ['INPUT...'],
            options: [
                new Option('output', 'Where the result goes; for several inputs, a folder', 'PATH', 'o'),
                new Option('in-place', 'Replace each input with its result'),
                Option::classpath("The inputs' dependencies, and other code in their packages; DIR/* for its jars"),
                new Option('keep', 'Leave alone what matches CLASS or CLASS#MEMBER, where * is any text', 'PATTERN'),
                new Option('strip-signature', "Remove a signed jar's signature, rather than refuse the jar"),
                new Option('dry-run', 'Do everything but write'),
            ],
            details: "INPUT is a jar, an AAR or a class folder. The report says why each accessor that stays had to.",
            examples: [
                'inline app.jar -o app-inlined.jar --classpath guava.jar:android.jar',
                "inline --in-place --keep 'com.example.jni.*' build/classes",
            ],
        );
    }

    public function run(Arguments $arguments, Console $console): int
    {
        // libzip passes each entry's time through the local zone, which is slow unless TZ names one.
        putenv('TZ=UTC0');
        $report = jnibridge_inline_accessors(
            self::files($arguments),
            array_merge(...array_map(self::expanded(...), $arguments->paths('classpath'))),
            $arguments->values('keep'),
            $arguments->has('dry-run'),
            $arguments->has('strip-signature'),
            static fn (string $stage, int $done, int $total) => $console->progress($done, $total, $stage),
        );
        foreach ($report['unmatched_patterns'] as $pattern) {
            $console->error("jnibridge inline: --keep '$pattern' matches no accessor");
        }
        if ($arguments->has('json')) {
            $console->json($report);

            return self::SUCCESS;
        }

        self::printKept($report['kept'], $console);
        $rows = [];
        foreach (self::TOTALS as $key => $label) {
            $rows[] = [$label, $report[$key]['before'], $report[$key]['after']];
        }
        $console->table(['', 'Before', 'After'], $rows);
        $console->line();
        foreach ($report['files'] as $file) {
            $console->line(Text::printable(self::outcome($file)));
        }

        return self::SUCCESS;
    }

    /** @return array<string, string> */
    private static function files(Arguments $arguments): array
    {
        $output = $arguments->value('output');
        $inPlace = $arguments->has('in-place');
        if ($output === null ? !$inPlace && !$arguments->has('dry-run') : $inPlace) {
            throw new UsageError('give either -o PATH or --in-place');
        }
        if (in_array($output, ['', '-'], true) || array_intersect($arguments->operands, ['', '-']) !== []) {
            throw new UsageError('each input and output is the path of a file or folder');
        }
        $files = [];
        foreach ($arguments->operands as $input) {
            $gathers = $output !== null && (count($arguments->operands) > 1
                || (is_file(Files::local($input)) && (str_ends_with($output, '/') || is_dir(Files::local($output)))));
            $name = basename(in_array(basename($input), ['.', '..'], true) ? (string) realpath($input) : $input);
            // As a key, a name made of digits would become a number.
            $files[is_numeric($input) ? "./$input" : $input] = $gathers ? "$output/$name" : $output ?? $input;
        }

        return $files;
    }

    /** @return list<string> */
    private static function expanded(string $entry): array
    {
        if (basename($entry) !== '*') {
            return [$entry];
        }
        $folder = dirname($entry);
        $names = @scandir(Files::local($folder)) ?: throw new \RuntimeException("cannot read the folder $folder");
        $jars = array_values(preg_grep('/\.jar$/Di', $names) ?: []);

        return array_map(static fn (string $name): string => "$folder/$name", $jars);
    }

    /** @param list<Kept> $kept */
    private static function printKept(array $kept, Console $console): void
    {
        $groups = [];
        foreach ($kept as $accessor) {
            $groups[$accessor['message']][] = "{$accessor['class']}.{$accessor['name']}{$accessor['descriptor']}";
        }
        foreach ($groups as $message => $accessors) {
            $console->line(Text::printable("Kept, because $message:"));
            foreach ($accessors as $accessor) {
                $console->line('  ' . Text::printable($accessor));
            }
        }
        if ($kept !== []) {
            $console->line();
        }
    }

    /** @param File $file */
    private static function outcome(array $file): string
    {
        $changes = Text::count($file['changed_classes'], 'class', 'classes') . ' changed'
            . ($file['signature_stripped'] ? ', signature removed' : '');

        return $file['size_after'] === null
            ? "{$file['input']}: $changes; nothing written in a dry run"
            : "{$file['output']}: $changes; {$file['size_before']} bytes before, {$file['size_after']} after";
    }
}
