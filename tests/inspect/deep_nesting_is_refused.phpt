--TEST--
Nesting is refused past its limits and safe below them, in a Fiber too
--INI--
memory_limit=1G
--FILE--
<?php
function outcome(Closure $work): string
{
    try {
        $work();
        return 'ok';
    } catch (CompileError $error) {
        return preg_match('/nested more than (\d+)/', $error->getMessage(), $match)
            ? $match[1]
            : $error::class;
    }
}

function show(string $name, string $code): void
{
    echo "$name: ", implode(' | ', [
        outcome(fn () => jnibridge_ast($code)),
        outcome(fn () => jnibridge_ast_table($code)),
        outcome(fn () => jnibridge_opcodes($code, true, true)),
        outcome(fn () => array_map(fn ($row) => throw new CompileError($row['message']), jnibridge_lint($code))),
    ]), "\n";
}

function show_all(): void
{
    show('at the limit', '<?php $a' . str_repeat('+$a', 3998) . ';');
    show('one more', '<?php $a' . str_repeat('+$a', 3999) . ';');
    show('long chain', '<?php $a' . str_repeat('->b()', 19000) . ';');
    show('300,000 terms', '<?php $a' . str_repeat('+$a', 300000) . ';');
    show('arrays', '<?php return ' . str_repeat('[', 1900) . str_repeat(']', 1900) . ';');
    show('variables', '<?php ' . str_repeat('$', 9000) . 'a;');
    show('deep, then wrong', '<?php ' . str_repeat('$a=', 4000) . '1 1');
    show('brackets', '<?php ' . str_repeat('(', 100000));
    show('many blocks', '<?php function f($a) {' . str_repeat('if (g($a)) echo 1;', 5000) . '}');
    $doubling = fn (int $n) => '<?php function f() { $a = 1;' . str_repeat('$a = [$a, $a];', $n) . 'return $a; }';
    show('folded arrays', $doubling(100));
    show('deeply folded arrays', $doubling(4100));
}

echo jnibridge_lint('<?php ' . str_repeat('(', 100000))[0]['message'], "\n\n";
show_all();
echo "\nIn a Fiber:\n";
(new Fiber(show_all(...)))->start();
echo "\nIn a small Fiber:\n";
ini_set('fiber.stack_size', '64K');
(new Fiber(function () {
    show('shallow', '<?php $a' . str_repeat('+$a', 120) . ';');
    show('deep', '<?php $a' . str_repeat('+$a', 3000) . ';');
}))->start();
?>
--EXPECT--
Code is nested too deeply for PHP's parser

at the limit: ok | ok | ok | ok
one more: 4000 | 4000 | ok | ok
long chain: 4000 | 4000 | ok | ok
300,000 terms: 4000 | 4000 | 20000 | 20000
arrays: ok | ok | ok | ok
variables: 4000 | 4000 | ok | ok
deep, then wrong: ParseError | ParseError | ParseError | CompileError
brackets: ParseError | ParseError | ParseError | CompileError
many blocks: ok | ok | ok | ok
folded arrays: ok | ok | ok | ok
deeply folded arrays: ok | ok | 4000 | ok

In a Fiber:
at the limit: ok | ok | ok | ok
one more: 4000 | 4000 | ok | ok
long chain: 4000 | 4000 | ok | ok
300,000 terms: 4000 | 4000 | 20000 | 20000
arrays: ok | ok | ok | ok
variables: 4000 | 4000 | ok | ok
deep, then wrong: ParseError | ParseError | ParseError | CompileError
brackets: ParseError | ParseError | ParseError | CompileError
many blocks: ok | ok | ok | ok
folded arrays: ok | ok | ok | ok
deeply folded arrays: ok | ok | 4000 | ok

In a small Fiber:
shallow: ok | ok | ok | ok
deep: 128 | 128 | ok | ok
