<?php

declare(strict_types=1);

namespace JniBridge\Cli\Command;

use JniBridge\Cli\Arguments;
use JniBridge\Cli\Command;
use JniBridge\Cli\Console;
use JniBridge\Cli\Option;
use JniBridge\Cli\Text;
use JniBridge\Cli\Usage;
use JniBridge\Cli\UsageError;

/**
 * @phpstan-type Lack array{kind: string, name: string, needed_by: string, always: bool}
 * @phpstan-type Method array{class: string, name: string, descriptor: string, static: bool, lack: ?Lack}
 * @phpstan-type Tally array{kind: string, name: string, methods: int, always: int}
 */
final class CheckCommand implements Command
{
    public function usage(): Usage
    {
        return new Usage(
            summary: "Say which of a JNI library's public methods can be hosted, and what the others lack",
            operands: ['LIBRARY'],
            options: [
                Option::classpath("Jars and class folders that hold the library's classes; required"),
                new Option('only', 'Check only this class or package, and what is within it; may be repeated', 'NAME'),
                new Option('with', 'Load this library too, since the classes would; may be repeated', 'LIBRARY'),
                new Option('all', 'List the methods that can be hosted too'),
            ],
            details: "LIBRARY is a path, or a name such as lz4-java. It is loaded, so its JNI_OnLoad runs.\n"
                . 'The methods are read, not run. The exit status is 1 if any of them lacks something.',
            examples: [
                'check lz4-java --classpath /usr/share/java/lz4-java.jar',
                'check opencv_java460 --classpath /usr/share/java/opencv.jar --only org.opencv.imgproc --all',
            ],
        );
    }

    public function run(Arguments $arguments, Console $console): int
    {
        $classpath = $arguments->paths('classpath') ?: throw new UsageError("give the library's jars with --classpath");
        if (in_array('', $arguments->values('only'), true)) {
            throw new UsageError('--only needs the name of a class or package');
        }
        $library = jnibridge_load_library($arguments->operands[0], $classpath);
        foreach ($arguments->values('with') as $other) {
            jnibridge_load_library($other, $classpath);
        }
        $methods = self::sorted(jnibridge_survey($arguments->values('only')));
        if ($methods === []) {
            throw new \RuntimeException('found no public class with a public method to check');
        }
        $lacks = self::tallies($methods);
        $report = [
            'library' => $library['path'],
            'total' => count($methods),
            'hostable' => count($methods) - array_sum(array_column($lacks, 'methods')),
            'lacks' => $lacks,
            'methods' => $methods,
        ];

        if ($arguments->has('json')) {
            $console->json($report);
        } else {
            $share = self::share($report['hostable'], $report['total']);
            $console->line(Text::printable("$library[path]: $share"));
            self::printLacks($lacks, $console);
            self::printMethods($methods, $arguments->has('all'), $console);
        }

        return $lacks === [] ? self::SUCCESS : self::FAILURE;
    }

    /**
     * @param list<Method> $methods
     * @return list<Method>
     */
    private static function sorted(array $methods): array
    {
        $keys = array_map(static fn (array $it): string => "$it[class] $it[name]$it[descriptor]", $methods);
        asort($keys, SORT_STRING);

        return array_map(static fn (int $index): array => $methods[$index], array_keys($keys));
    }

    /**
     * @param list<Method> $methods
     * @return list<Tally> the commonest first
     */
    private static function tallies(array $methods): array
    {
        $tallies = [];
        foreach (array_filter(array_column($methods, 'lack')) as $lack) {
            ['kind' => $kind, 'name' => $name, 'always' => $always] = $lack;
            $tally = $tallies["$kind $name"] ?? ['kind' => $kind, 'name' => $name, 'methods' => 0, 'always' => 0];
            $tally['methods']++;
            $tally['always'] += (int) $always;
            $tallies["$kind $name"] = $tally;
        }
        usort(
            $tallies,
            static fn (array $a, array $b): int => $b['methods'] <=> $a['methods'] ?: strcmp($a['name'], $b['name']),
        );

        return $tallies;
    }

    /** Rounds down, so that only all of them are 100%. */
    private static function share(int $hostable, int $total): string
    {
        $percent = intdiv(1000 * $hostable, $total) / 10;

        return sprintf('%d of %s can be hosted (%.1F%%)', $hostable, Text::count($total, 'public method'), $percent);
    }

    /** @param list<Tally> $lacks */
    private static function printLacks(array $lacks, Console $console): void
    {
        if ($lacks !== []) {
            $console->line();
            $console->table(['METHODS', 'ALWAYS', 'KIND', 'LACKED'], array_map(
                static fn (array $it): array => [$it['methods'], $it['always'], $it['kind'], $it['name']],
                $lacks,
            ));
        }
    }

    /** @param list<Method> $methods */
    private static function printMethods(array $methods, bool $listsAll, Console $console): void
    {
        $heading = null;
        foreach ($methods as ['class' => $class, 'name' => $name, 'descriptor' => $descriptor, 'lack' => $lack]) {
            if ($lack === null && !$listsAll) {
                continue;
            }
            if ($class !== $heading) {
                $heading = $class;
                $console->line("\n" . Text::printable($class));
            }
            $console->line(Text::printable("  $name$descriptor"));
            if ($lack !== null) {
                $verb = $lack['always'] ? 'lacks' : 'may lack';
                $needer = $lack['needed_by'] === "$class.$name$descriptor" ? '' : " in $lack[needed_by]";
                $console->line(Text::printable("      $verb $lack[name]$needer"));
            }
        }
    }
}
