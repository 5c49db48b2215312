<?php

declare(strict_types=1);

namespace JniBridge\Cli\Command;

use JniBridge\Cli\Arguments;
use JniBridge\Cli\Command;
use JniBridge\Cli\Console;
use JniBridge\Cli\Inspect\DeadCode;
use JniBridge\Cli\Inspect\Difference;
use JniBridge\Cli\Inspect\Graph;
use JniBridge\Cli\Inspect\Listing;
use JniBridge\Cli\Inspect\Source;
use JniBridge\Cli\Option;
use JniBridge\Cli\Text;
use JniBridge\Cli\Usage;
use JniBridge\Cli\UsageError;

/** @phpstan-import-type OpArray from Listing */
final class OpcodesCommand implements Command
{
    private const CONFLICTS = [
        ['dot', 'json'],
        ['dot', 'diff'],
        ['diff', 'flow'],
        ['unreachable', 'dot'],
        ['unreachable', 'diff'],
        ['unreachable', 'optimize'],
    ];

    public function usage(): Usage
    {
        return new Usage(
            summary: 'List the opcodes of a PHP file beside its source lines',
            operands: ['FILE'],
            options: [
                new Option('optimize', "Run OPcache's optimizer first"),
                new Option('diff', 'Show what the optimizer changes'),
                new Option('flow', 'Add basic blocks and inferred types'),
                new Option('dot', 'Print the control flow for Graphviz'),
                new Option('unreachable', 'List only the written code that cannot run'),
                new Option('function', 'Only this function, method or Class::method; may be repeated', 'NAME'),
            ],
            details: 'FILE may be - for standard input. The code is compiled, but never run.',
            examples: [
                'opcodes --diff --function Cart::total src/Cart.php',
                'opcodes --dot --function parse parser.php | dot -Tsvg > parse.svg',
            ],
        );
    }

    public function run(Arguments $arguments, Console $console): int
    {
        foreach (self::CONFLICTS as [$one, $other]) {
            if ($arguments->has($one) && $arguments->has($other)) {
                throw new UsageError("--$one cannot be combined with --$other");
            }
        }
        $source = new Source($arguments->operands[0]);
        if ($arguments->has('diff')) {
            self::printChanges($source, $arguments, $console);
            return self::SUCCESS;
        }
        $functions = self::compile($source, $arguments, $arguments->has('optimize'));
        if ($arguments->has('unreachable')) {
            self::printDeadCode($functions, $source, $arguments, $console);
        } elseif ($arguments->has('json')) {
            $console->json($functions);
        } elseif ($arguments->has('dot')) {
            (new Graph($source, $console))->print($functions);
        } else {
            array_map((new Listing($source, $console))->print(...), $functions);
        }

        return self::SUCCESS;
    }

    /** @param list<OpArray> $functions */
    private static function printDeadCode(
        array $functions,
        Source $source,
        Arguments $arguments,
        Console $console,
    ): void {
        $rows = array_merge(...array_map(DeadCode::in(...), $functions));
        usort($rows, static fn (array $one, array $other): int => $one['line'] <=> $other['line']);
        if ($arguments->has('json')) {
            $console->json($rows);
            return;
        }
        foreach ($rows as ['name' => $name, 'line' => $line]) {
            $console->line(Text::printable("$source->label:$line: in $name: ") . $source->excerpt($line));
        }
    }

    private static function printChanges(Source $source, Arguments $arguments, Console $console): void
    {
        $optimized = self::compile($source, $arguments, true);
        $listing = new Listing($source, $console);
        $rows = [];
        foreach (self::compile($source, $arguments, false) as $index => $function) {
            $changes = Difference::between($function['opcodes'], $optimized[$index]['opcodes']);
            if ($arguments->has('json')) {
                $rows[] = ['name' => $function['name'], 'line' => $function['line'], 'changes' => $changes];
            } else {
                $listing->printChanges($function, $optimized[$index], $changes);
            }
        }
        if ($arguments->has('json')) {
            $console->json($rows);
        }
    }

    /** @return list<OpArray> those that were asked for, in the order of the source */
    private static function compile(Source $source, Arguments $arguments, bool $optimize): array
    {
        $flow = $arguments->has('flow') || $arguments->has('dot') || $arguments->has('unreachable');
        $all = $source->inspect(
            static fn (string $code): array => jnibridge_opcodes($code, $optimize, $flow, $source->filename()),
        );
        usort($all, static fn (array $one, array $other): int => $one['line'] <=> $other['line']);

        $chosen = $arguments->has('function') ? [] : $all;
        foreach ($arguments->values('function') as $wanted) {
            $isWanted = static fn (array $function): bool => self::isNamed($function['name'], $wanted);
            $chosen += array_filter($all, $isWanted)
                ?: throw self::missing($wanted, $source, array_column($all, 'name'));
        }
        ksort($chosen);

        return array_values($chosen);
    }

    /** A name may leave out its namespace, or its class too. */
    private static function isNamed(string $name, string $wanted): bool
    {
        if (str_starts_with($name, '{closure') || str_ends_with($name, '{closure}')) {
            return $wanted === '{closure}' || $wanted === $name;
        }
        $name = strtolower("\\$name");
        $wanted = strtolower(ltrim($wanted, '\\'));

        return str_ends_with($name, "\\$wanted") || str_ends_with($name, "::$wanted");
    }

    /** @param list<string> $names */
    private static function missing(string $wanted, Source $source, array $names): \RuntimeException
    {
        $shorterNames = [...preg_replace('/.*\\\\/', '', $names) ?? [], ...preg_replace('/.*::/', '', $names) ?? []];

        return new \RuntimeException(
            "$source->label has no function $wanted" . Text::suggestion($wanted, [...$names, ...$shorterNames]),
        );
    }
}
