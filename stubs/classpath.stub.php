<?php

/** @generate-class-entries */

namespace JniBridge;

/**
 * The class files of jars, jmods and class folders. The first definition of a class wins.
 *
 * @strict-properties
 * @not-serializable
 */
final class ClassPath
{
    /**
     * @phpstan-param list<string> $paths
     * @throws FormatException for a damaged archive
     */
    public function __construct(array $paths)
    {
    }

    /**
     * Every class, as `a.b.C$Inner`, without `module-info` and what is below `META-INF`.
     *
     * @return list<string>
     */
    public function names(): array
    {
    }

    /**
     * A class file's bytes, or null if there is no such class.
     *
     * @throws FormatException for a damaged entry
     */
    public function read(string $name): ?string
    {
    }
}
