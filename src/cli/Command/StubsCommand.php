<?php

declare(strict_types=1);

namespace JniBridge\Cli\Command;

use JniBridge\ClassPath;
use JniBridge\Cli\Arguments;
use JniBridge\Cli\Command;
use JniBridge\Cli\Console;
use JniBridge\Cli\Files;
use JniBridge\Cli\Option;
use JniBridge\Cli\Stubs\ClassModel;
use JniBridge\Cli\Stubs\ClassSource;
use JniBridge\Cli\Stubs\ClassStub;
use JniBridge\Cli\Stubs\Hierarchy;
use JniBridge\Cli\Stubs\Jdk;
use JniBridge\Cli\Stubs\OutputFolder;
use JniBridge\Cli\Stubs\PhpNames;
use JniBridge\Cli\Stubs\ToolFiles;
use JniBridge\Cli\Text;
use JniBridge\Cli\Usage;
use JniBridge\JniError;

final class StubsCommand implements Command
{
    private const DEFAULT_FOLDER = 'jnibridge-stubs';
    private const MISSING_SHOWN = 3;

    public function usage(): Usage
    {
        return new Usage(
            summary: 'Write PHPDoc stubs of Java classes, for editors and PHPStan',
            operands: ['SOURCE...'],
            options: [
                new Option('output', 'The folder to write (default: ' . self::DEFAULT_FOLDER . ')', 'FOLDER', 'o'),
                Option::classpath('Jars and class folders in which to find named classes and dependencies'),
                new Option('private', 'Include all that is not public, also in classes with no native method'),
            ],
            details: "SOURCE is a jar or class folder, a class, or PACKAGE.* for a package's classes.\n"
                . "The classes that these refer to are written too.\n"
                . "Each run replaces the folder's stubs, so name all sources at once.\n"
                . "Add the folder's jnibridge.neon to the includes of your phpstan.neon.",
            examples: [
                "stubs java.util.ArrayList 'java.sql.*'",
                'stubs -o stubs/java /usr/share/java/lz4-java.jar',
            ],
        );
    }

    public function run(Arguments $arguments, Console $console): int
    {
        $classes = self::classes($arguments, $console);
        $names = new PhpNames(array_keys($classes));
        $stub = new ClassStub(new Hierarchy($classes), $names);

        $files = iterator_to_array((new ToolFiles(array_keys($classes), $names))->files());
        foreach (array_values($classes) as $index => $class) {
            $console->progress($index, count($classes), $class->name);
            $files['classes/' . $names->file($class->name)] = $stub->text($class);
        }
        $folder = $arguments->value('output') ?? self::DEFAULT_FOLDER;
        (new OutputFolder($folder))->replaceWith($files);

        $missing = self::missing($classes);
        if ($arguments->has('json')) {
            $console->json(['folder' => $folder, 'classes' => array_keys($classes), 'missing' => $missing]);

            return self::SUCCESS;
        }
        $count = Text::count(count($classes), 'class', 'classes');
        $console->line(Text::printable("Wrote stubs of $count to $folder"));
        if ($missing !== []) {
            $some = Text::printable(implode(', ', array_slice($missing, 0, self::MISSING_SHOWN)));
            $others = count($missing) - self::MISSING_SHOWN;
            $rest = $others > 0 ? " and $others more" : '';
            $console->error("Not found, so typed as mixed: $some$rest. Add their jars to --classpath.");
        }

        return self::SUCCESS;
    }

    /** @return array<string, ClassModel> */
    private static function classes(Arguments $arguments, Console $console): array
    {
        $paths = array_values(array_filter($arguments->operands, self::isPath(...)));
        $classpath = new ClassPath([...$paths, ...$arguments->paths('classpath')]);
        $source = new ClassSource($classpath, self::jdk($console), $arguments->has('private'));

        $wanted = $source->reachable((new ClassPath($paths))->names());
        foreach (array_diff($arguments->operands, $paths) as $pattern) {
            array_push($wanted, ...$source->matching($pattern));
        }

        return $source->withReferences($wanted) ?: throw new \RuntimeException('the sources hold no public class');
    }

    private static function isPath(string $operand): bool
    {
        return file_exists(Files::local($operand)) || str_ends_with($operand, '.jar');
    }

    /** Hosted libraries need no JVM, so neither do their stubs. */
    private static function jdk(Console $console): ?Jdk
    {
        try {
            return Jdk::open();
        } catch (JniError $error) {
            $console->error("Leaving out the JDK's classes: {$error->getMessage()}");

            return null;
        }
    }

    /**
     * @param array<string, ClassModel> $classes
     * @return list<string>
     */
    private static function missing(array $classes): array
    {
        $missing = [];
        foreach ($classes as $class) {
            $missing += array_diff_key(array_fill_keys($class->references(), true), $classes);
        }
        ksort($missing, SORT_STRING);

        return array_map(strval(...), array_keys($missing));
    }
}
