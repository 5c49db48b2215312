<?php

/** The scanner beside token_get_all. Each result is freed inside the timed loop. */

declare(strict_types=1);

namespace JniBridge\Bench;

use Closure;
use PhpToken;

require __DIR__ . '/../harness.php';
require __DIR__ . '/../../tests/tokens/differential.inc';

only_without_jit();
ini_set('memory_limit', '2G');

/**
 * @param list<string> $sources
 * @param callable(string): mixed $tokenize
 * @return Closure(int): void
 */
function over(array $sources, callable $tokenize): Closure
{
    $tokenize = $tokenize(...);

    return static function (int $count) use ($sources, $tokenize): void {
        for ($i = 0; $i < $count; $i++) {
            foreach ($sources as $source) {
                $tokenize($source);
            }
        }
    };
}

/**
 * @param list<string> $sources
 * @param callable(string): mixed $tokenize
 */
function kilobytes_at_peak(array $sources, callable $tokenize): int
{
    $bytes = 0;
    foreach ($sources as $source) {
        memory_reset_peak_usage();
        $before = memory_get_usage();
        $tokenize($source);
        $bytes += memory_get_peak_usage() - $before;
    }

    return intdiv($bytes, 1024 * count($sources));
}

$corpus = array_map(static fn (string $file): string => (string) file_get_contents($file), corpus_files());
$joined = '<?php ' . str_replace('<?php', '', implode(array_slice($corpus, 0, 1000)));
$inputs = [
    'Symfony and Twig' => $corpus,
    'one line' => ['<?php echo strtoupper($name), "\n";'],
    sprintf('one %.0f MB file', strlen($joined) / 1e6) => [$joined],
    'a template, not ASCII, CRLF' => [
        str_repeat("<li class=\"größe\"><?= \$größe['名前'] ?> – <?php echo \"ça \$va\"; ?></li>\r\n", 500),
    ],
];
foreach ($inputs as $name => $sources) {
    $targets = $sources === $corpus ? [PHP_VERSION_ID < 80500 ? 2.0 : 1.8, 5.0] : [null, null];
    $peer = over($sources, 'token_get_all');
    foreach (['jnibridge_tokens', 'jnibridge_token_table'] as $index => $function) {
        compare("$function: $name", over($sources, $function), 'token_get_all', $peer, $targets[$index]);
    }
}

$sample = array_slice($corpus, 0, 1000);
compare(
    'jnibridge_tokens with names: 1,000 files',
    over($sample, static fn (string $code): array => jnibridge_tokens($code, names: true)),
    'PhpToken::tokenize',
    over($sample, PhpToken::tokenize(...)),
);
compare(
    'jnibridge_tokens with TOKEN_PARSE: 1,000 files',
    over($sample, static fn (string $code): array => jnibridge_tokens($code, TOKEN_PARSE)),
    'token_get_all',
    over($sample, static fn (string $code): array => token_get_all($code, TOKEN_PARSE)),
);

$ours = kilobytes_at_peak($corpus, 'jnibridge_tokens');
$theirs = kilobytes_at_peak($corpus, 'token_get_all');
print_row(
    'jnibridge_tokens: mean peak memory, Symfony and Twig',
    "$ours KB",
    'token_get_all',
    "$theirs KB",
    sprintf('%.2f×', $theirs / $ours),
    $ours < $theirs ? 'less: met' : 'less: MISSED',
);
