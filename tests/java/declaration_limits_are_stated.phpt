--TEST--
Past a limit of nesting or size a declaration is refused at once, and below it accepted
--FILE--
<?php
require __DIR__ . '/../support/helpers.inc';

$nest = fn (string $open, string $middle, string $close, int $depth) =>
    str_repeat($open, $depth) . $middle . str_repeat($close, $depth);
$chain = fn (string $format, int $count) =>
    implode(array_map(fn ($i) => sprintf($format, $i, $i + 1), range(0, $count)));
$sources = [
    'classes' => fn (int $n) => $nest('class N {', '', '}', $n),
    'type arguments' => fn (int $n) => 'class G { ' . $nest('Class<', 'G', '>', $n) . ' x; }',
    'brackets' => fn (int $n) => 'class B { static final int X = ' . $nest('(', '1', ')', $n) . '; }',
    'bodies' => fn (int $n) => 'class S { void f() ' . $nest('{', '', '}', $n) . '}',
    'ancestors' => fn (int $n) => $chain('class C%d extends C%d {}', $n),
    'descendants' => fn (int $n) => $chain('class D%2$d extends D%1$d {}', $n),
    'diamonds' => fn (int $n) =>
        $chain('interface I%d extends I%2$d, J%2$d { X x(); } interface J%1$d extends I%2$d {}', $n),
    'forward constants' => fn (int $n) => 'class F {' . $chain('static final int X%d = F.X%d;', $n) . '}',
    'doubling' => fn (int $n) => 'class T { static final String S0 = "x";'
        . $chain('static final String S%2$d = S%1$d + S%1$d;', intdiv($n, 5)) . '}',
    'dimensions' => fn (int $n) => 'class M { int' . str_repeat('[]', $n) . ' x; }',
    'parameters' => fn (int $n) => 'class P { void f(' . str_repeat('int, ', $n) . 'int); }',
    'parts' => fn (int $n) => 'class Q { ' . str_repeat('a.', $n) . 'B x; }',
    'wildcards' => fn (int $n) => $chain('import static w.W%d.*;', $n) . 'class W { Unknown x; }',
    'name' => fn (int $n) => 'class ' . str_repeat('L', $n) . ' {}',
];
foreach ($sources as $label => $source) {
    jnibridge_declare('package usual; ' . $source(60));
    $error = thrown(fn () => jnibridge_declare('package huge; ' . $source(20000)));
    echo "$label: ", $error?->getMessage() ?? 'fine', "\n";
}
?>
--EXPECT--
classes: Bad declaration on line 1: classes nest more than 64 deep
type arguments: Bad declaration on line 1: type arguments nest too deeply
brackets: Bad declaration on line 1: a constant expression nests more than 256 deep, or in a circle
bodies: fine
ancestors: Bad declaration on line 1: classes inherit more than 256 deep, or in a circle
descendants: Bad declaration on line 1: classes inherit more than 256 deep
diamonds: Bad declaration on line 1: classes inherit more than 256 deep, or in a circle
forward constants: Bad declaration on line 1: a constant expression nests more than 256 deep, or in a circle
doubling: Bad declaration on line 1: a constant is longer than 65535 bytes
dimensions: Bad declaration on line 1: an array has more than 255 dimensions
parameters: Bad declaration on line 1: f has more than 255 parameters
parts: Bad declaration on line 1: a name has more than 64 parts
wildcards: Bad declaration on line 1: a file has more than 256 wildcard imports
name: Bad declaration on line 1: a name is longer than 1024 bytes
