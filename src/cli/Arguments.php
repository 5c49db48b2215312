<?php

declare(strict_types=1);

namespace JniBridge\Cli;

/** A parsed command line. Options may stand anywhere before `--`; `-` and negative numbers are operands. */
final class Arguments
{
    /**
     * @param list<string> $operands
     * @param array<string, non-empty-list<string>> $options each option's values, in the order given
     */
    private function __construct(public readonly array $operands, private readonly array $options)
    {
    }

    /** @param list<string> $words */
    public static function parse(Usage $usage, array $words): self
    {
        $operands = [];
        $options = [];
        for ($index = 0; $index < count($words); $index++) {
            $word = $words[$index];
            if ($word === '--') {
                $operands = [...$operands, ...array_slice($words, $index + 1)];
                break;
            }
            if (!self::isOption($word)) {
                $operands[] = $word;
                continue;
            }
            $spelling = explode('=', $word)[0];
            $value = $spelling === $word ? null : substr($word, strlen("$spelling="));
            $option = $usage->option($spelling);
            if ($option->value !== null) {
                $value ??= $words[++$index] ?? throw new UsageError("$spelling needs a value: $option->value");
            }
            self::checkValue($option, $value);
            $options[$option->name][] = $value ?? '';
        }
        if (!isset($options['help'])) {
            $usage->checkOperands($operands);
        }

        return new self($operands, $options);
    }

    public function has(string $option): bool
    {
        return isset($this->options[$option]);
    }

    /** The last value given. */
    public function value(string $option): ?string
    {
        return array_slice($this->values($option), -1)[0] ?? null;
    }

    /** @return list<string> */
    public function values(string $option): array
    {
        return $this->options[$option] ?? [];
    }

    /**
     * The entries of an option such as `--classpath A:B`, which may also be repeated.
     *
     * @return list<string>
     */
    public function paths(string $option): array
    {
        $entries = explode(PATH_SEPARATOR, implode(PATH_SEPARATOR, $this->values($option)));

        return array_values(array_diff($entries, ['']));
    }

    private static function isOption(string $word): bool
    {
        return strlen($word) > 1 && $word[0] === '-' && !str_contains('0123456789.', $word[1]);
    }

    private static function checkValue(Option $option, ?string $value): void
    {
        if ($option->value === null && $value !== null) {
            throw new UsageError("--$option->name takes no value");
        }
        if ($option->choices !== [] && !in_array($value, $option->choices, true)) {
            throw new UsageError("--$option->name is one of " . implode(', ', $option->choices) . ", not '$value'");
        }
    }
}
