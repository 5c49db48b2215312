<?php

declare(strict_types=1);

namespace JniBridge\Cli\Command;

use JniBridge\Cli\Arguments;
use JniBridge\Cli\Command;
use JniBridge\Cli\Console;
use JniBridge\Cli\Inspect\Source;
use JniBridge\Cli\Option;
use JniBridge\Cli\Text;
use JniBridge\Cli\Usage;

final class TokensCommand implements Command
{
    /** TOKEN_PARSE, which only ext/tokenizer defines. */
    private const PARSE = 1;

    public function usage(): Usage
    {
        return new Usage(
            summary: 'List the tokens of a PHP file',
            operands: ['FILE'],
            options: [
                new Option('parse', 'Parse too: fail on a syntax error, and show a keyword used as a name as T_STRING'),
                new Option('no-whitespace', 'Leave out T_WHITESPACE'),
            ],
            details: 'FILE may be - for standard input.',
            examples: ['tokens index.php', 'tokens --json --no-whitespace - < index.php'],
        );
    }

    public function run(Arguments $arguments, Console $console): int
    {
        $source = new Source($arguments->operands[0]);
        $flags = $arguments->has('parse') ? self::PARSE : 0;
        $tokens = $source->inspect(static fn (string $code): array => jnibridge_tokens($code, $flags, names: true));
        $rows = self::rows($tokens, jnibridge_token_table($source->code), !$arguments->has('no-whitespace'));

        if ($arguments->has('json')) {
            $console->json(iterator_to_array($rows, false));

            return self::SUCCESS;
        }
        $quoted = [];
        foreach ($rows as ['line' => $line, 'name' => $name, 'text' => $text]) {
            $console->write(sprintf("%5d  %-28s%s\n", $line, "$name ", $quoted[$text] ??= Text::quoted($text)));
        }

        return self::SUCCESS;
    }

    /**
     * @param list<array{int|string, string, int}|string> $tokens
     * @param array{id: list<int>, offset: list<int>, line: list<int>} $table has the lines of one-character tokens too
     * @return \Generator<int, array{name: string, text: string, line: int, offset: int}>
     */
    private static function rows(array $tokens, array $table, bool $withWhitespace): \Generator
    {
        $offset = 0;
        $line = 1;
        foreach ($tokens as $index => $token) {
            [$name, $text, $line] = is_array($token) ? $token : [$token[-1], $token, $table['line'][$index] ?? $line];
            if ($withWhitespace || $name !== 'T_WHITESPACE') {
                yield ['name' => (string) $name, 'text' => $text, 'line' => $line, 'offset' => $offset];
            }
            $offset += strlen($text);
        }
    }
}
