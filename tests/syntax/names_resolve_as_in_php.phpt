--TEST--
Names resolve through namespaces and every form of use
--FILE--
<?php
$tree = jnibridge_parse(<<<'PHP'
    <?php
    namespace App {
        new Early;
        use Lib\Early, \Lib\Mail as M;
        use Lib\{Db\Table, Log as L, function helper, const LIMIT};
        use function Lib\Text\{trim as cut};
        use const Lib\PI;
        new early; new M\Message; new Table; l::write(); new Local\Thing; new \Top; new namespace\Here;
        HELPER(); cut(); M\send(); strlen(); helper\x(); Table(); LIMIT; limit; PI; TRUE; \Null; '\a\b'();
        #[L] class C extends Table { function f(SELF $a, int $b, ?M $c): static { Parent::f(); new class {}; } }
        function f() {}
        const K = 1;
        declare(ticks=1);
    }
    namespace {
        new Table; strlen(); interface I {}
    }
    PHP);
foreach ($tree->find('AST_NAME', 'AST_USE_ELEM', 'AST_CLASS', 'AST_FUNC_DECL', 'AST_CONST_ELEM', 'AST_METHOD') as $node) {
    echo $node->line, ' ', substr($node->text, 0, 20), ' => ', implode(' or ', $node->candidateNames) ?: '-', "\n";
    if ($node->resolvedName !== ($node->candidateNames[0] ?? null)) {
        echo "resolvedName is $node->resolvedName\n";
    }
}
$tree = jnibridge_parse('<?php namespace A; use X\Y; new Y; namespace B; new Y;');
echo implode(' ', array_column($tree->find('AST_NAME'), 'resolvedName')), "\n";
?>
--EXPECT--
3 Early => App\Early
4 Lib\Early => Lib\Early
4 \Lib\Mail as M => Lib\Mail
5 Db\Table => Lib\Db\Table
5 Log as L => Lib\Log
5 function helper => Lib\helper
5 const LIMIT => Lib\LIMIT
6 trim as cut => Lib\Text\trim
7 Lib\PI => Lib\PI
8 early => Lib\Early
8 M\Message => Lib\Mail\Message
8 Table => Lib\Db\Table
8 l => Lib\Log
8 Local\Thing => App\Local\Thing
8 \Top => Top
8 namespace\Here => App\Here
9 HELPER => Lib\helper
9 cut => Lib\Text\trim
9 M\send => Lib\Mail\send
9 strlen => App\strlen or strlen
9 helper\x => App\helper\x
9 Table => App\Table or Table
9 LIMIT => Lib\LIMIT
9 limit => App\limit or limit
9 PI => Lib\PI
9 TRUE => true
9 \Null => null
9 '\a\b' => a\b
10 #[L] class C extends => App\C
10 L => Lib\Log
10 Table => Lib\Db\Table
10 function f(SELF $a,  => -
10 SELF => self
10 M => Lib\Mail
10 Parent => parent
10 class {} => -
11 function f() {} => App\f
12 K = 1 => App\K
13 ticks=1 => -
16 Table => Table
16 strlen => strlen
16 interface I {} => I
X\Y B\Y
