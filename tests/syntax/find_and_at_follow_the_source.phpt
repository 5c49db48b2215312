--TEST--
find() gives source order, and at() the innermost node
--FILE--
<?php
$code = '<?php foreach ([$a => $b] as $c => $d) { yield $e => new class ($f) { public $g = h(i()); }; }';
$tree = jnibridge_parse($code);
echo implode(' ', array_column($tree->find('AST_VAR', 'AST_CALL'), 'text')), "\n";
echo implode(' ', array_column($tree->find('AST_CALL')[0]->find('AST_CALL', 'AST_NAME'), 'text')), "\n";
var_dump($tree->find(), $tree->find('AST_PROPERTY_HOOK', 'AST_EXIT', 'AST_CLONE'));
foreach (['<?php', '$a', '=> $b', ' as', '$f', 'g =', 'i()'] as $text) {
    echo "$text: ", $tree->at(strpos($code, $text))->kind, "\n";
}
var_dump($tree->at(strlen($code)) === $tree->root, jnibridge_parse('')->at(0)->children);
?>
--EXPECT--
$a $b $c $d $e $f h(i()) i()
h(i()) h i() i
array(0) {
}
array(0) {
}
<?php: AST_STMT_LIST
$a: AST_VAR
=> $b: AST_ARRAY_ELEM
 as: AST_FOREACH
$f: AST_VAR
g =: AST_PROP_ELEM
i(): AST_NAME
bool(true)
array(0) {
}
