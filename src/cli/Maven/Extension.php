<?php

declare(strict_types=1);

namespace JniBridge\Cli\Maven;

use JniBridge\Cli\Files;
use JniBridge\Cli\Folders;

/** Builds the Java code in extension/ for the Maven on PATH, against that Maven's libraries and with its JDK. */
final class Extension
{
    /** These JVMs live for a second or two, and the optimising compiler would only slow them. */
    public const QUICK_START = '-XX:TieredStopAtLevel=1';

    private const SOURCE = __DIR__ . '/extension';
    private const COMPONENTS = 'META-INF/plexus/components.xml';

    /** Returns the class folder, which it makes within $folder. */
    public static function build(string $folder): string
    {
        [$mavenHome, $javaHome] = self::homes($folder);
        $classes = "$folder/classes";
        Folders::make(dirname("$classes/" . self::COMPONENTS));
        Files::write("$classes/" . self::COMPONENTS, Files::read(self::SOURCE . '/' . self::COMPONENTS));

        // Under the C locale, Java cannot open a path with an accent, which that of the sources may have.
        $sources = Folders::names(self::SOURCE . '/jnibridge/maven');
        foreach ($sources as $name) {
            Files::write("$folder/$name", Files::read(self::SOURCE . "/jnibridge/maven/$name"));
        }
        // Debian's JRE has the compiler's module, though not javac.
        $javac = ["$javaHome/bin/java", self::QUICK_START, '--module', 'jdk.compiler/com.sun.tools.javac.Main'];
        $libraries = implode(PATH_SEPARATOR, self::librariesOf($mavenHome));
        $compiler = Program::run([...$javac, '-proc:none', '-cp', $libraries, '-d', $classes, ...$sources], $folder);
        if (!$compiler->succeeded()) {
            throw new \RuntimeException(
                "cannot compile the helper for the Maven in $mavenHome with the Java in $javaHome\n"
                . "It takes Maven 3.6 or later, and JAVA_HOME set to a JDK 17 or later.\n$compiler->output",
            );
        }

        return $classes;
    }

    /**
     * Asks Maven, since the `mvn` on PATH is often a shim.
     *
     * @return array{string, string} the homes of Maven and of its Java
     */
    private static function homes(string $folder): array
    {
        $maven = Program::run(['mvn', '--batch-mode', '--version'], $folder);
        if (!$maven->wasFound()) {
            throw new \RuntimeException(
                "Maven is needed, and there is no mvn on PATH\n"
                . 'Install Maven 3.6 or later: apt install maven, apk add maven or brew install maven.',
            );
        }
        if (preg_match('/^Maven home: (.+)\nJava version: .*, runtime: (.+)$/m', $maven->output, $homes) !== 1) {
            throw new \RuntimeException("'mvn --version' does not tell of a Maven 3.6 or later:\n$maven->output");
        }

        return [$homes[1], $homes[2]];
    }

    /** @return list<string> */
    private static function librariesOf(string $mavenHome): array
    {
        $jars = preg_grep('/\.jar$/', Folders::names("$mavenHome/lib")) ?: [];

        return array_map(static fn (string $name): string => "$mavenHome/lib/$name", array_values($jars));
    }
}
