--TEST--
find() gives source order, and at() the innermost node
--FILE--
<?php
$code = '<?php foreach ([$a => $b] as $c => $d) { yield $e => new class ($f) { public $g = h(i()); }; }';
$tree = jnibridge_parse($code);
echo implode(' ', array_column($tree->find('AST_VAR', 'AST_CALL'), 'text')), "\n";
echo implode(' ', array_column($tree->find('AST_CALL')[0]->find('AST_CALL', 'AST_NAME'), 'text')), "\n";
echo implode(' ', array_column(jnibridge_parse('<?php [, $a] /* b */;')->find(), 'kind')), "\n";
var_dump($tree->find('AST_PROPERTY_HOOK', 'AST_EXIT', 'AST_CLONE'));

$nodes = jnibridge_parse('<?php try { a($b); } catch (C) {}')->find();
$mixed = [...array_reverse($nodes), ...$nodes];
sort($mixed);
var_dump(array_values(array_unique($mixed, SORT_REGULAR)) === $nodes);

foreach (['<?php', '$a', '=> $b', ' as', '$f', ' { public', 'g =', 'i()'] as $text) {
    echo "$text: ", $tree->at(strpos($code, $text))->kind, "\n";
}
foreach (['$this->|', 'A::|;', '$a->|();', 'f(new |, 1);', '$a = ; |$b;'] as $typed) {
    $node = jnibridge_parse(str_replace('|', '', "<?php $typed"))->at(strpos("<?php $typed", '|'));
    echo "$typed $node->kind in {$node->parent->kind}\n";
}
var_dump($tree->at(strlen($code)) === $tree->root, jnibridge_parse('')->at(0)->children);
?>
--EXPECT--
$a $b $c $d $e $f h(i()) i()
h(i()) h i() i
AST_STMT_LIST AST_ARRAY AST_ARRAY_ELEM AST_VAR AST_ZVAL
array(0) {
}
bool(true)
<?php: AST_STMT_LIST
$a: AST_VAR
=> $b: AST_ARRAY_ELEM
 as: AST_FOREACH
$f: AST_VAR
 { public: AST_CLASS
g =: AST_PROP_ELEM
i(): AST_NAME
$this->| AST_ERROR in AST_PROP
A::|; AST_ERROR in AST_CLASS_CONST
$a->|(); AST_ERROR in AST_METHOD_CALL
f(new |, 1); AST_ERROR in AST_NEW
$a = ; |$b; AST_VAR in AST_STMT_LIST
bool(true)
array(0) {
}
