--TEST--
Each node covers its own text
--FILE--
<?php
$codes = [
    '((1 + 2) * (3));',
    '/** d */ #[A] final class B { public static ?int $c = 1, $d; function &e(int &...$f): A|B {} }',
    'echo 1, (2), 3; unset($a); isset($b, $c);',
    'new \A\B; new namespace\C(1); new class (2) {}; A::$d;',
    'if ($a) b(); else { c(); } while (1): d(); endwhile ?>e<?= "f $g[0] {$h->i} ${j}" ?>',
];
foreach ($codes as $code) {
    $show = function ($node, string $indent) use (&$show) {
        foreach (array_filter($node->children) as $child) {
            echo $indent, substr($child->kind, strlen('AST_')), " <$child->text>\n";
            $show($child, "$indent ");
        }
    };
    $show(jnibridge_parse("<?php $code", '8.2')->root, '');
}
?>
--EXPECT--
BINARY_OP <(1 + 2) * (3)>
 BINARY_OP <1 + 2>
  ZVAL <1>
  ZVAL <2>
 ZVAL <3>
CLASS <#[A] final class B { public static ?int $c = 1, $d; function &e(int &...$f): A|B {} }>
 ZVAL <B>
 ZVAL </** d */>
 STMT_LIST <{ public static ?int $c = 1, $d; function &e(int &...$f): A|B {} }>
  PROP_GROUP <public static ?int $c = 1, $d;>
   NULLABLE_TYPE <?int>
    TYPE <int>
   PROP_DECL <$c = 1, $d>
    PROP_ELEM <$c = 1>
     ZVAL <c>
     ZVAL <1>
    PROP_ELEM <$d>
     ZVAL <d>
  METHOD <function &e(int &...$f): A|B {}>
   ZVAL <e>
   PARAM_LIST <(int &...$f)>
    PARAM <int &...$f>
     TYPE <int>
     ZVAL <f>
   STMT_LIST <{}>
   TYPE_UNION <A|B>
    NAME <A>
     ZVAL <A>
    NAME <B>
     ZVAL <B>
 ATTRIBUTE_LIST <#[A]>
  ATTRIBUTE_GROUP <#[A]>
   ATTRIBUTE <A>
    NAME <A>
     ZVAL <A>
ECHO <echo 1>
 ZVAL <1>
ECHO <(2)>
 ZVAL <2>
ECHO <3;>
 ZVAL <3>
UNSET <unset($a);>
 VAR <$a>
  ZVAL <a>
BINARY_OP <isset($b, $c)>
 ISSET <$b>
  VAR <$b>
   ZVAL <b>
 ISSET <$c>
  VAR <$c>
   ZVAL <c>
NEW <new \A\B>
 NAME <\A\B>
  ZVAL <A\B>
 ARG_LIST <>
NEW <new namespace\C(1)>
 NAME <namespace\C>
  ZVAL <C>
 ARG_LIST <(1)>
  ZVAL <1>
NEW <new class (2) {}>
 CLASS <class (2) {}>
  STMT_LIST <{}>
 ARG_LIST <(2)>
  ZVAL <2>
STATIC_PROP <A::$d>
 NAME <A>
  ZVAL <A>
 ZVAL <d>
IF <if ($a) b(); else { c(); }>
 IF_ELEM <if ($a) b();>
  VAR <$a>
   ZVAL <a>
  STMT_LIST <b();>
   CALL <b()>
    NAME <b>
     ZVAL <b>
    ARG_LIST <()>
 IF_ELEM <else { c(); }>
  STMT_LIST <{ c(); }>
   CALL <c()>
    NAME <c>
     ZVAL <c>
    ARG_LIST <()>
WHILE <while (1): d(); endwhile ?>>
 ZVAL <1>
 STMT_LIST <d();>
  CALL <d()>
   NAME <d>
    ZVAL <d>
   ARG_LIST <()>
ECHO <e>
 ZVAL <e>
ECHO <<?= "f $g[0] {$h->i} ${j}" ?>>
 ENCAPS_LIST <"f $g[0] {$h->i} ${j}">
  ZVAL <f >
  DIM <$g[0]>
   VAR <$g>
    ZVAL <g>
   ZVAL <0>
  ZVAL < >
  PROP <$h->i>
   VAR <$h>
    ZVAL <h>
   ZVAL <i>
  ZVAL < >
  VAR <${j}>
   ZVAL <j>
