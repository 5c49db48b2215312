<?php

declare(strict_types=1);

namespace JniBridge\Cli\Stubs;

use JniBridge\LinkError;

/** The JDK's own classes, read through a JVM: many JDKs ship no jmods, and no JRE does. */
final class Jdk
{
    /** @param array<string, mixed> $readers by package, the java.lang.module.ModuleReader of its module */
    private function __construct(private readonly array $readers)
    {
    }

    /** @throws LinkError if there is no JVM */
    public static function open(): self
    {
        $readers = [];
        $finder = jnibridge_call(jnibridge_jvm_class('java.lang.module.ModuleFinder'), 'ofSystem');
        foreach ($finder->findAll() as $module) {
            $readers += array_fill_keys(jnibridge_to_php($module->descriptor()->packages()), $module->open());
        }

        return new self($readers);
    }

    public function read(string $name): ?string
    {
        $reader = $this->readers[ClassSource::packageOf($name)] ?? null;
        $buffer = $reader?->read(strtr($name, '.', '/') . '.class')->orElse(null);

        return $buffer === null ? null : jnibridge_to_php($buffer);
    }

    /** @return list<string> the classes of the module that holds the package */
    public function namesNear(string $package): array
    {
        $names = [];
        $reader = $this->readers[$package] ?? null;
        foreach ($reader === null ? [] : jnibridge_to_php($reader->list()->toArray()) as $entry) {
            if (str_ends_with($entry, '.class')) {
                $names[] = strtr(substr($entry, 0, -strlen('.class')), '/', '.');
            }
        }

        return $names;
    }
}
