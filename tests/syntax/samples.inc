<?php

/** Pieces of code that use every rule of the grammar, by the first version whose parser takes them. */

declare(strict_types=1);

const SAMPLES = [
    '7.4' => [
        'namespace A\B; use C, \D\E as F; use function G\h; use const G\I as J; const K = 1, L = K;',
        'namespace A { use B\{C, D\E as F, function g, const H,}; } namespace { use function I\{j, k as l}; }',
        'declare(strict_types=1); declare(ticks=1) { a(); } declare(ticks=1): a(); enddeclare; declare(ticks=1) a();',
        'if ($a) b(); elseif ($c) { d(); } else if ($e); else { f(); { g(); } }',
        'if ($a): b(); elseif ($c): else: d(); endif; while ($a): b(); endwhile; do a(); while (1);',
        'for ($i = 0, $j = 1; $i < 2, $j; $i++, --$j) { continue 1; } for (;;): break; endfor;',
        'foreach ($a as $k => &$v) {} foreach ($a as [$b, [, $c]]): endforeach; foreach (f() as list("k" => $d)) ;',
        'switch ($a) { ; case 1: case 2; b(); default: break; } switch ($a): case 1: endswitch; switch ($a) {}',
        'try { a(); } catch (A | \B\C $e) { throw $e; } finally { goto end; } end: try {} finally {}',
        'echo 1, 2; global $a, $$b, ${"c"}; static $d, $e = 1; unset($a, $b[1], $c->d,); print 1; return;',
        'a() ?> text <?= $a, $b ?>' . "\n" . '<?php if ($a): ?> b <?php endif ?> <?php __halt_compiler(); ) data',
        '/** f */ function &f(?int $a, /** b */ A\B &$b = null, array $c = [], callable &...$d): \C { yield; }',
        '$f = /** f */ static function &($a) use ($b, &$c): void { yield $a => $b; }; $g = fn($a): int => $a + 1;',
        'function f() { $g = function () { yield from a(); }; $h = static fn&() => yield 1; function i() {} }',
        'abstract class A extends B implements C, \D { const E = 1, /** f */ list = 2; private const G = 3; }',
        'final class A { var $a; /** b */ public static ?int $b = 1, $c; static $d; protected namespace\E $e; }',
        'class A { /** a */ function new() {} abstract protected function &b(); final static function c(): self {} }',
        'class A { use B; use C {} use D, E { D::a insteadof E, F; b as c; D::d as private; e as public list; } }',
        '/** i */ interface I extends J, K { function a(); } /** t */ trait T { use U { a as print; } }',
        '$a = new A; new A\B(1); new static; new $a->b["c"]::$d(); new A::$b; new class (1) extends B implements C {};',
        '$a->b->c(1, ...$d,)->$e->{$f . "g"}()->$$h[1]->class; A::b(); A::$c; A::$d(); A::{"e"}(); A::$$f; A::G[0];',
        'static::class; $a::B; $a::c()::$d; "A"::b(); \'\strlen\'("a"); ($a)(); [$a, "b"](); (new A)->b; a()()[];',
        '$a = [1, "b" => 2, &$c, 3 => &$d, ...$e,]; array(1, array()); list($a, , list($b)) = [, $c] = $d; "ab"[0];',
        '$a = &$b; $a += 1; $a .= $b ??= $c **= 2; $a <<= 1; ++$a - $b--; -$a ** -2; !$a instanceof B; @~+$a;',
        '$a ? $b : ($c ?: $d); $a ?? $b ?? $c; $a || $b && $c or $d xor $e and $f; $a | $b ^ $c & $d & E;',
        '$a == $b; $a <=> $b; $a !== $b < $c; $a >= $b; $a . $b + $c * $d % $e << 1; !$a = $b; $a instanceof $b->c;',
        '(int) $a; (float) $a; (string) (array) $a; (object) $a; (bool) $a; (unset) $a; clone $a->b; clone ($a)->b;',
        'isset($a, $b[1], $c,); isset($a); empty($a); eval("1"); include "a"; require_once "b" or die; exit(1); exit();',
        '__LINE__ . __FILE__ . __DIR__ . __CLASS__ . __TRAIT__ . __METHOD__ . __FUNCTION__ . __NAMESPACE__; true;',
        '[0, 017, 0x1F, 0b11, 1_000, 1.5, .5e3, 1E-2, 09.5, 9223372036854775808, 0xFFFFFFFFFFFFFFFF, 077777777777777777777777];',
        '[\'a\\\\b\\\'\n\', b"\n\t\e\x41\X4\101\400\u{1F600}\u{e9}\u\q\$\"\\\\", "", "a" . "b" . 1];',
        '"a $b $c[0] $c[-1] $c[-0] $c[01] $c[d] $c[$e] $f->g {$h->i()} ${j} ${k[1]} ${$l} \{$m}\""; `a \` $b`; ``; `c`;',
        "f(<<<A\n  a \\n \\\" \$b\n\n   c {\$d}\n  A, <<<'B'\n\t\\n \$e\n\tB, <<<\"C\"\r\n c\r\n C, <<<D\n  D);",
        "echo <<<A\n\$a {\$b(<<<B\n  c\n  B)}\nA;",
    ],
    '8.0' => [
        '#[A, B(1, c: 2),] #[\C] function f(#[D] int|string|null $a, mixed $b,): static|false {} #[E] class F {}',
        'class A { #[B] const C = 1; #[D] public $e; #[F] function __construct(private int $a, #[G] public $b = 1) {} }',
        '$a = #[A] static fn() => throw $e; #[B] function () use ($a,) {}; new #[C] class {}; try {} catch (E) {}',
        '$a = match ($b) { 1, 2, => 3, default => 4, }; match (1) {}; $a?->b?->c(); "$a?->b"; f(array: 1, static: 2);',
        'new ($a . "b"); $a instanceof ("B"); $a::class; A->b(); A::B::C; "a$b"[0]; __CLASS__[0]; namespace\list\fn();',
        'namespace list; use function\a;',
    ],
    '8.1' => [
        '#[A] enum B: string implements C { /** d */ case D = "d"; #[E] case list; const F = 1; } enum G {}',
        'class A { public readonly B&C $a; final const D = 0o17; function e(readonly B&C &$f = new G): never {} }',
        'f(...); $a->b(...); A::b(...);',
    ],
    '8.2' => ['final readonly class A { public (B&C)|null|(D&E) $a; } function readonly(): true {} readonly();'],
    '8.3' => ['class A { const int|string B = 1, C = 2; final const ?D array = 3; } A::{$b}; new readonly class {};'],
    '8.4' => [
        'class A { public private(set) int $a = 1 { /** g */ get => __PROPERTY__; #[B] final set(int $v) { yield; } } }',
        'abstract class A { abstract $a { &get; } function __construct(protected(set) $b { get {} }, $c = 1 {}) {} }',
        'new A()->b(); new A()[0]; new A()::C; new class {}->d; new A()(); exit(status: 1); die(...); exit(1,);',
    ],
    '8.5' => [
        '$a |> b(...) . "c" |> $d == 1; (void) a(); for ((void) a(); (void) b(), 1; (void) c()); #[A] const B = 1, C = 2;',
        'clone($a, ["b" => 1],); clone($a,); clone(object: $a); clone(...$a, 1); clone(...); clone();',
        'class A { function __construct(final public $a) {} }',
    ],
];
