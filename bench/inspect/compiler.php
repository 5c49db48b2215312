<?php

/** Syntax trees, opcodes and lint beside php-ast, phpdbg and php -l. Each result is freed inside the timed loop. */

declare(strict_types=1);

namespace JniBridge\Bench;

use Closure;

require __DIR__ . '/../harness.php';
require __DIR__ . '/../../tests/tokens/differential.inc';

const COMMAND = __DIR__ . '/../../bin/jnibridge';
const SNIPPET = '<?php echo $a + strlen($b);';
const PHP_AST_VERSION = 90;

only_without_jit();
ini_set('memory_limit', '4G');

/**
 * @param list<string> $sources
 * @param Closure(string): mixed $inspect
 * @return Closure(int): void
 */
function each_of(array $sources, Closure $inspect): Closure
{
    return static function (int $count) use ($sources, $inspect): void {
        for ($i = 0; $i < $count; $i++) {
            foreach ($sources as $source) {
                $inspect($source);
            }
        }
    };
}

/** One file that holds a real class so many times, each in a namespace of its own. */
function large_source(int $copies): string
{
    $class = (string) file_get_contents('/usr/share/php/Symfony/Component/DependencyInjection/Dumper/PhpDumper.php');
    $body = (string) preg_replace('/^.*?^namespace [^;]*;/ms', '', $class, 1);

    return '<?php ' . implode(array_map(static fn (int $i): string => "namespace Copy$i;$body", range(1, $copies)));
}

function temporary_file(string $code): string
{
    $path = (string) tempnam(sys_get_temp_dir(), 'jnibridge-bench-');
    file_put_contents($path, $code);
    register_shutdown_function(unlink(...), $path);

    return $path;
}

/** @return list<string> phpdbg lists opcodes on standard error */
function phpdbg_command(string $path): array
{
    return ['sh', '-c', 'exec phpdbg -q "-p*" "$0" 2>/dev/null', $path];
}

$corpus = array_map(static fn (string $path): string => (string) file_get_contents($path), corpus_files());
$large = large_source(3);
$huge = large_source(30);
$inputs = ['Symfony and Twig' => $corpus, 'one line' => [SNIPPET], '0.3 MB' => [$large], '3 MB' => [$huge]];

// A syntax error at its end has the engine parse a file, and build no result.
$parseOnly = static function (string $code): void {
    try {
        jnibridge_ast($code);
    } catch (\ParseError) {
        return;
    }
};

$phpAst = static fn (string $code): mixed => \ast\parse_code($code, PHP_AST_VERSION);
foreach ($inputs as $name => $sources) {
    $isCorpus = $sources === $corpus;
    $tree = each_of($sources, static fn (string $code): array => jnibridge_ast($code));
    $table = each_of($sources, static fn (string $code): array => jnibridge_ast_table($code));
    compare("jnibridge_ast, $name", $tree, 'php-ast', each_of($sources, $phpAst), $isCorpus ? 1.1 : null);
    compare("jnibridge_ast_table, $name", $table, 'php-ast', each_of($sources, $phpAst), $isCorpus ? 2.2 : null);
}

$broken = array_map(static fn (string $code): string => "$code,", $corpus);
compare(
    'jnibridge_ast_table, Symfony and Twig',
    each_of($corpus, jnibridge_ast_table(...)),
    "the engine's parser alone",
    each_of($broken, $parseOnly),
);
compare("The engine's parser, Symfony and Twig", each_of($broken, $parseOnly), 'php-ast', each_of($corpus, $phpAst));

// Lint does little but compile, and so is the floor of the others.
$variants = ['' => [false, false], ', optimized' => [true, false], ', with flow' => [false, true]];
$inputs['a fifth of Symfony and Twig'] = array_column(array_chunk($corpus, 5), 0);
foreach (['a fifth of Symfony and Twig', '0.3 MB', '3 MB'] as $name) {
    foreach ($variants as $variant => $options) {
        $opcodes = each_of($inputs[$name], static fn (string $code): array => jnibridge_opcodes($code, ...$options));
        $floor = each_of($inputs[$name], jnibridge_lint(...));
        compare("jnibridge_opcodes, $name$variant", $opcodes, 'compiling', $floor);
    }
}

$file = temporary_file($huge);
$script = 'ini_set("memory_limit", "-1"); jnibridge_opcodes(file_get_contents($argv[1]));';
$ours = php_command('-r', $script, $file);
compare_commands('jnibridge_opcodes in a new process, 3 MB', $ours, 'phpdbg -p*', phpdbg_command($file), 2.0);
compare_commands('opcodes command, 3 MB', php_command(COMMAND, 'opcodes', $file), 'phpdbg -p*', phpdbg_command($file));

$file = temporary_file($large);
compare_commands('ast command, 0.3 MB', php_command(COMMAND, 'ast', $file), 'php -l', [PHP_BINARY, '-l', $file]);

// php -l is timed on a sample, as all the files would take minutes.
$sample = array_column(array_chunk(corpus_files(), 100), 0);
[$folderTime, $sampleTime] = best_times(
    command_loop(php_command(COMMAND, 'lint', ...CORPUS_FOLDERS)),
    static function (int $count) use ($sample): void {
        foreach ($sample as $path) {
            command_loop([PHP_BINARY, '-n', '-l', $path])($count);
        }
    },
);
$peerTime = $sampleTime * count($corpus) / count($sample);
report('lint command, Symfony and Twig', $folderTime, 'php -n -l for each file', $peerTime, 50);

eval(implode(array_map(static fn (int $i): string => "class Loaded$i { function run() {} }", range(1, 5000))));
$snippetWork = [
    'jnibridge_ast' => jnibridge_ast(...),
    'jnibridge_lint' => jnibridge_lint(...),
    'jnibridge_opcodes' => jnibridge_opcodes(...),
    'jnibridge_opcodes, optimized with flow' => static fn (string $code): array => jnibridge_opcodes($code, true, true),
    'jnibridge_function_opcodes' => static fn (): array => jnibridge_function_opcodes(__NAMESPACE__ . '\duration'),
];
foreach ($snippetWork as $name => $work) {
    measure("$name, one line, 5,000 classes loaded", each_of([SNIPPET], $work), 50_000);
}
