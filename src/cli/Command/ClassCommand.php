<?php

declare(strict_types=1);

namespace JniBridge\Cli\Command;

use JniBridge\ClassPath;
use JniBridge\Cli\Arguments;
use JniBridge\Cli\ClassFile\Listing;
use JniBridge\Cli\Command;
use JniBridge\Cli\Console;
use JniBridge\Cli\Files;
use JniBridge\Cli\Option;
use JniBridge\Cli\Text;
use JniBridge\Cli\Usage;
use JniBridge\FormatException;

final class ClassCommand implements Command
{
    public function usage(): Usage
    {
        return new Usage(
            summary: 'Disassemble Java classes, as javap -c -p does',
            operands: ['CLASS...'],
            options: [
                Option::classpath('Jars, jmods and class folders in which to find classes by name'),
                new Option('no-code', 'Show the declarations alone'),
            ],
            details: "CLASS is a class file, - for one on standard input, a whole jar, jmod or class folder,\n"
                . 'or the name of a class on the class path. With --json the result is a list of classes.',
            examples: ['class Main.class', 'class --no-code lz4-java.jar', 'class --classpath app.jar a.b.Main'],
        );
    }

    public function run(Arguments $arguments, Console $console): int
    {
        $classpath = $arguments->has('classpath') ? new ClassPath($arguments->paths('classpath')) : null;
        $withCode = !$arguments->has('no-code');
        $asJson = $arguments->has('json');
        $opening = '[';

        foreach ($arguments->operands as $operand) {
            foreach (self::classFiles($operand, $classpath) as $label => $bytes) {
                try {
                    $class = jnibridge_class_file($bytes, $withCode);
                } catch (FormatException $damage) {
                    throw new FormatException("$label: {$damage->getMessage()}");
                }
                // One class at a time: a whole jar's instructions would take gigabytes.
                $console->write($asJson ? "$opening\n" . $console->asJson($class) : Listing::text($class, $withCode));
                $opening = ',';
            }
        }
        if ($asJson) {
            $console->line($opening === '[' ? '[]' : "\n]");
        }

        return self::SUCCESS;
    }

    /** @return \Generator<string, string> the bytes of each class, by what messages call it */
    private static function classFiles(string $operand, ?ClassPath $classpath): \Generator
    {
        $path = Files::local($operand);
        $exists = file_exists($path);

        if ($operand === '-' || str_ends_with($operand, '.class') || str_starts_with($path, 'php://')) {
            yield Files::label($operand) => Files::read($operand);
        } elseif ($classpath !== null && (($bytes = $classpath->read($operand)) !== null || !$exists)) {
            yield $operand => $bytes ?? throw new \RuntimeException(
                "no class $operand on the class path" . Text::suggestion($operand, $classpath->names()),
            );
        } elseif ($exists) {
            $container = new ClassPath([$operand]);
            foreach ($container->names() as $name) {
                yield "$name in $operand" => (string) $container->read($name);
            }
        } else {
            throw new \RuntimeException("no such file: $operand; to find a class by its name, give --classpath");
        }
    }
}
