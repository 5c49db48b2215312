<?php

declare(strict_types=1);

namespace JniBridge\Cli\Command;

use JniBridge\Cli\Arguments;
use JniBridge\Cli\Command;
use JniBridge\Cli\Console;
use JniBridge\Cli\Hosted\Library;
use JniBridge\Cli\Option;
use JniBridge\Cli\Text;
use JniBridge\Cli\Usage;

final class NativesCommand implements Command
{
    private const BINDINGS = ['dynamic' => 'registered', 'static' => 'exported', 'unbound' => 'with no code'];

    public function usage(): Usage
    {
        return new Usage(
            summary: "List a JNI library's native methods, and the declared ones that have no code",
            operands: ['LIBRARY'],
            options: [
                ...Library::options(),
                new Option('class', "List only this class's methods", 'CLASS'),
                new Option('unbound', 'List only the methods that have no code, and fail if there are any'),
            ],
            details: "LIBRARY is a path, or a name such as lz4-java. It is loaded, so its JNI_OnLoad runs.\n"
                . 'A binding is dynamic (RegisterNatives), static (a Java_ symbol) or unbound.',
            examples: ['natives netty-tcnative', 'natives lz4-java --classpath /usr/share/java/lz4-java.jar'],
        );
    }

    public function run(Arguments $arguments, Console $console): int
    {
        $library = Library::load($arguments);
        $natives = jnibridge_natives($arguments->value('class'));
        usort($natives, static fn (array $a, array $b): int => strcmp(
            "$a[class] $a[name] $a[descriptor] $a[symbol]",
            "$b[class] $b[name] $b[descriptor] $b[symbol]",
        ));
        $counts = array_count_values(array_column($natives, 'binding'));
        if ($arguments->has('unbound')) {
            $isUnbound = static fn (array $native): bool => $native['binding'] === 'unbound';
            $natives = array_values(array_filter($natives, $isUnbound));
        }

        if ($arguments->has('json')) {
            $console->json($natives);
        } else {
            if ($natives !== []) {
                $console->table(['BINDING', 'KIND', 'CLASS', 'METHOD'], array_map(self::row(...), $natives));
                $console->line();
            }
            $console->line(self::summary($library['path'], $counts));
        }

        return $arguments->has('unbound') && $natives !== [] ? self::FAILURE : self::SUCCESS;
    }

    /**
     * @param array{
     *     class: string, name: string, descriptor: ?string, static: ?bool, symbol: ?string, binding: string, ...
     * } $native
     * @return list<string>
     */
    private static function row(array $native): array
    {
        $kind = match ($native['static']) {
            true => 'class',
            false => 'instance',
            null => '?',
        };
        $types = $native['descriptor'] ?? jnibridge_demangle((string) $native['symbol'])['parameters'];

        return [$native['binding'], $kind, $native['class'], $native['name'] . $types];
    }

    /** @param array<string, int> $counts by binding */
    private static function summary(string $path, array $counts): string
    {
        $parts = [];
        foreach (self::BINDINGS as $binding => $words) {
            $parts[] = ($counts[$binding] ?? 0) . " $words";
        }

        return Text::printable($path) . ': ' . implode(', ', $parts);
    }
}
