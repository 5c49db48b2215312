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
use JniBridge\Cli\Stubs\HandleStub;
use JniBridge\Cli\Stubs\Hierarchy;
use JniBridge\Cli\Stubs\Jdk;
use JniBridge\Cli\Stubs\OutputFolder;
use JniBridge\Cli\Stubs\PhpNames;
use JniBridge\Cli\Stubs\Runtime;
use JniBridge\Cli\Stubs\ToolFiles;
use JniBridge\Cli\Text;
use JniBridge\Cli\Usage;
use JniBridge\JniError;

final class StubsCommand implements Command
{
    private const DEFAULT_FOLDER = 'jnibridge-stubs';
    private const NAMES_SHOWN = 3;

    public function usage(): Usage
    {
        return new Usage(
            summary: 'Write PHPDoc stubs of Java classes, for editors and PHPStan',
            operands: ['SOURCE...'],
            options: [
                new Option('output', 'The folder to write (default: ' . self::DEFAULT_FOLDER . ')', 'FOLDER', 'o'),
                Option::classpath('Jars and class folders in which to find named classes and dependencies'),
                new Option('private', 'Include all that is not public, also in classes with no native method'),
                new Option(
                    'runtime',
                    'Write only the classes of the jvm (Java\...) or of the host (Jni\...)',
                    'NAME',
                    choices: array_column(Runtime::cases(), 'value'),
                ),
            ],
            details: "SOURCE is a jar or class folder, a class, or PACKAGE.* for a package's classes.\n"
                . "The classes that these refer to are written too, and those of java.lang.\n"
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
        $paths = array_values(array_filter($arguments->operands, self::isPath(...)));
        $classpath = new ClassPath([...$paths, ...$arguments->paths('classpath')]);
        $source = new ClassSource($classpath, self::jdk($console), $arguments->has('private'));
        $classes = self::classes($source, $paths, array_diff($arguments->operands, $paths));
        $names = new PhpNames([...$classpath->names(), ...array_keys($classes)]);

        $runtime = $arguments->value('runtime');
        $runtimes = $runtime === null ? Runtime::cases() : [Runtime::from($runtime)];
        $named = array_values(array_filter(array_keys($classes), $names->has(...)));
        $folder = $arguments->value('output') ?? self::DEFAULT_FOLDER;
        (new OutputFolder($folder))->replaceWith([
            ...(new ToolFiles($named, $names, $runtimes))->files(),
            ...self::classFiles($named, new Hierarchy($classes, $names), $names, $runtimes, $console),
        ]);

        $missing = self::missing($classes);
        $unnamed = array_values(array_diff(array_keys($classes), $named));
        if ($arguments->has('json')) {
            $console->json(['folder' => $folder, 'classes' => $named, 'missing' => $missing, 'unnamed' => $unnamed]);

            return self::SUCCESS;
        }
        $count = Text::count(count($named), 'class', 'classes');
        $console->line(Text::printable("Wrote stubs of $count to $folder"));
        if ($missing !== []) {
            $some = self::some($missing);
            $console->error("Not found, so typed as mixed: $some. Add their jars to --classpath.");
        }
        if ($unnamed !== []) {
            $some = self::some($unnamed);
            $console->error("Spelled like another class, so with no PHP name and no stub: $some.");
        }

        return self::SUCCESS;
    }

    /**
     * @param list<string> $paths jars and class folders
     * @param array<string> $patterns classes and packages
     * @return array<string, ClassModel>
     */
    private static function classes(ClassSource $source, array $paths, array $patterns): array
    {
        $wanted = $source->reachable((new ClassPath($paths))->names());
        foreach ($patterns as $pattern) {
            array_push($wanted, ...$source->matching($pattern));
        }
        if ($wanted === []) {
            throw new \RuntimeException('the sources hold no public class');
        }

        return $source->withReferences([...$wanted, ...$source->implicit()]);
    }

    /**
     * @param list<string> $classes
     * @param list<Runtime> $runtimes
     * @return \Generator<string, string> each file's text, without its header
     */
    private static function classFiles(
        array $classes,
        Hierarchy $hierarchy,
        PhpNames $names,
        array $runtimes,
        Console $console,
    ): \Generator {
        $classStub = new ClassStub($hierarchy, $names);
        $handleStub = new HandleStub($hierarchy, $names);
        foreach ($classes as $index => $name) {
            $console->progress($index, count($classes), $name);
            $class = $hierarchy->classes[$name];
            $text = $classStub->text($class) . "\n" . $handleStub->text($class);
            foreach ($runtimes as $runtime) {
                yield 'classes/' . $names->file($name, $runtime) => $runtime->fill($text);
            }
        }
    }

    /** @param list<string> $names */
    private static function some(array $names): string
    {
        $others = count($names) - self::NAMES_SHOWN;
        $first = Text::printable(implode(', ', array_slice($names, 0, self::NAMES_SHOWN)));

        return $others > 0 ? "$first and $others more" : $first;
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
