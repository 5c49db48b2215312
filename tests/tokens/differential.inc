<?php

/** Compares the scanner with token_get_all, on real files and on seeded mutations. Needs ext/tokenizer. */

declare(strict_types=1);

const CORPUS_FOLDERS = ['/usr/share/php/Symfony', '/usr/share/php/Twig'];

/** Pieces of syntax, in groups whose members matter to each other. */
const FRAGMENTS = [
    'tags' => [
        '<?php ', '<?php', "<?PHP\r\n", '<?=', '<?', '<', '?', '?>', "?>\n", "?>\r\n", '<?phpx', '<%', '#!', '//', '#',
        '__halt_compiler', '__HALT_COMPILER();', '(', ')', ';', '/**/', "\xEF\xBB\xBF",
    ],
    'gaps' => [
        'yield', 'YIELD ', 'from', 'from ', 'enum', 'Enum ', 'extends', 'implements', 'readonly', '&', '...', '..', '$',
        '$a', '->', '?->', '::', 'class', '/*', '*/', '/**', '/** ', '/* c */', '*', '/', '//', "// c\n", '#', "#\n",
        '#[', '?>', '(', '\\', 'x', "\0",
    ],
    'numbers' => [
        '0', '1', '7', '8', '9', '_', '.', 'e', 'E', '+', '-', '0x', '0X', '0b', '0o', '0O', 'f', '00000000000',
        '9223372036854775807', '9223372036854775808', '2147483648', '0x7FFFFFFFFFFFFFFF', '0x8000000000000000',
        '777777777777777777777', '1000000000000000000000', '1111111111111111111111111111111', '"$a[', ']"',
    ],
    'strings' => [
        '"', '"', "'", '`', 'b', 'B"', "b'", '\\', '\\\\', '$', '$a', '$é', '${', '{$', '{', '}', '[', ']', '->', '?->',
        'a', '0', '-', '#', '\u', '\u{', '\u{41}', '\u{110000}', '\u{0010FFFF}', '\u{}', '\400', '\x', "\0", "\x7F",
    ],
    'heredocs' => [
        "<<<A\n", "<<<A\n", "b<<< \"B\"\r\n", "<<<'A'\n", "<<<\t'B'\r", '<<<', "\nA", "\n  A", "\n A;", "\n\tB",
        "\nB\n", "\n \tA", 'A', 'B', '$a', '{$a', '{$a(', '${', '${a}', '$a[', '$a->', '}', ')', ']', '(', '#[', '\\',
        '09', '"', '"\u{"', ';', ')}',
    ],
    'words' => [
        'namespace', '\\', 'a', 'É', 'public', 'private', 'protected', '(set)', '(SET)', '(', ')', 'int', 'integer',
        'real', 'float', 'double', 'bool', 'boolean', 'string', 'binary', 'array', 'object', 'unset', 'void',
        '__property__', 'die', 'fn', 'match', 'function ', 'const ', 'class A {', '}', '::', '=1;',
    ],
    'operators' => [
        '<', '>', '=', '!', '+', '-', '*', '/', '%', '.', '&', '|', '^', '?', ':', '~', '@', ',', ';', '{', '}',
        '#', '[',
    ],
];
const SPACES = [' ', ' ', "\n", "\n", "\t", "\r", "\r\n"];

/** @return list<string> */
function corpus_files(): array
{
    $files = [];
    foreach (CORPUS_FOLDERS as $folder) {
        foreach (new RecursiveIteratorIterator(new RecursiveDirectoryIterator($folder)) as $path => $file) {
            if (str_ends_with($path, '.php') && $file->isFile()) {
                $files[] = $path;
            }
        }
    }
    sort($files);

    return $files;
}

/** The tokens, or what was thrown. */
function parsed(string $tokenize, string $code): array|string
{
    try {
        return @$tokenize($code, TOKEN_PARSE);
    } catch (CompileError $error) {
        return $error::class . " on line {$error->getLine()}: {$error->getMessage()}";
    }
}

/** The name of the first form of result that differs from the engine's, or null. */
function difference(string $code): ?string
{
    $expected = @token_get_all($code);
    if (jnibridge_tokens($code) !== $expected) {
        return 'tokens';
    }
    $table = ['id' => [], 'offset' => [], 'line' => []];
    $offset = 0;
    foreach (@PhpToken::tokenize($code) as $token) {
        $table['id'][] = $token->id;
        $table['offset'][] = $offset;
        $table['line'][] = $token->line;
        $offset += strlen($token->text);
    }
    if (jnibridge_token_table($code) !== $table) {
        return 'table';
    }

    return parsed('jnibridge_tokens', $code) === parsed('token_get_all', $code) ? null : 'TOKEN_PARSE';
}

function pick(array $choices): mixed
{
    return $choices[mt_rand(0, count($choices) - 1)];
}

function fragments(int $count): string
{
    $groups = [SPACES, ...array_fill(0, 4, pick(array_values(FRAGMENTS))), pick(array_values(FRAGMENTS))];

    return implode(array_map(fn () => pick(pick($groups)), range(1, $count)));
}

function mutated(string $code): string
{
    $code = '<?php ' . substr($code, mt_rand(0, strlen($code)), mt_rand(20, 600));
    for ($edits = mt_rand(1, 6); $edits > 0; $edits--) {
        $insertion = match (mt_rand(0, 4)) {
            0 => '',
            1 => chr(mt_rand(0, 255)),
            default => fragments(mt_rand(1, 5)),
        };
        $code = substr_replace($code, $insertion, mt_rand(0, strlen($code)), mt_rand(0, 3));
    }

    return $code;
}

/** Heredocs and strings inside each other's interpolations, which chance alone seldom builds. */
function nested_string(int $depth): string
{
    $body = '';
    for ($parts = mt_rand(0, 3); $parts > 0; $parts--) {
        $body .= match (mt_rand(0, $depth > 0 ? 5 : 2)) {
            0 => pick([' text', "\n", "\n  ", '$a', '$a[0]', '$a->b']),
            1 => pick(SPACES),
            2 => fragments(1),
            3 => '${' . nested_string($depth - 1) . '}',
            default => '{$a(' . nested_string($depth - 1) . pick([')}', ' )}', "\n)}", ',09)}', ']}', ', [])}']),
        };
    }
    $label = pick(['A', 'B', 'AB']);
    $end = pick(["\n", "\r\n"]) . pick(['', ' ', '  ', '      ', "\t", " \t"]) . $label;

    return pick(["<<<$label\n$body$end", "<<<$label\n$body$end", "<<<'$label'\n$body$end", "\"$body\"", "`$body`"]);
}

/** Damaged pieces of real files, nested strings, and runs of fragments. */
function mutations(int $count, int $seed): Generator
{
    mt_srand($seed);
    $files = corpus_files();
    for ($i = 0; $i < $count; $i++) {
        if ($i % 60 === 0) {
            $sample = file_get_contents(pick($files));
        }
        yield match ($i % 5) {
            0, 1 => mutated($sample),
            2 => '<?php ' . nested_string(3) . fragments(mt_rand(1, 3)),
            default => '<?php ' . fragments(mt_rand(1, 30)),
        };
    }
}

/** Removes bytes for as long as the code still differs. */
function shrunk(string $code): string
{
    for ($size = 64; $size > 0; $size >>= 1) {
        for ($at = strlen($code) - $size; $at >= 0; $at--) {
            $shorter = substr_replace($code, '', $at, $size);
            $code = difference($shorter) === null ? $code : $shorter;
        }
    }

    return $code;
}

/** Prints the first few inputs that differ, and then a count. Returns whether all were the same. */
function compare_with_engine(iterable $inputs): bool
{
    $count = $different = 0;
    foreach ($inputs as $code) {
        $count++;
        $form = difference($code);
        if ($form !== null && ++$different <= 10) {
            echo "$form: \"", addcslashes(shrunk($code), "\0..\37\"\\\$\177..\377"), "\"\n";
        }
    }
    echo "$count inputs, $different different\n";

    return $different === 0;
}

function file_contents(array $files): Generator
{
    foreach ($files as $file) {
        yield file_get_contents($file);
    }
}
