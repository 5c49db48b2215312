--TEST--
Trees and nodes behave beside the rest of PHP
--FILE--
<?php
require __DIR__ . '/outline.inc';


$tree = jnibridge_parse('<?php /* a */ $b;', '8.2');
$variable = $tree->root->children[0];

echo json_encode($tree), "\n";
print_r($variable->children['name']);
echo implode(' ', array_keys(get_object_vars($variable))), "\n";
echo json_encode([isset($variable->parent), isset($tree->root->parent), empty($variable->flags), $variable->other ?? 1]), "\n";
echo json_encode([$variable == jnibridge_parse('<?php /* a */ $b;', '8.2')->at(14), $variable == $tree->root]), "\n";

show_thrown(fn () => $variable->endline);
show_thrown(fn () => $tree->kind);
show_thrown(fn () => $variable->text = 'c');
show_thrown(fn () => $variable->children['name'] = null);
show_thrown(fn () => $variable->start++);
show_thrown(function () use ($variable) {
    unset($variable->kind);
});
show_thrown(fn () => clone $variable);
show_thrown(fn () => serialize($tree));
show_thrown(fn () => new JniBridge\Syntax\Node());
?>
--EXPECT--
{"root":{"kind":"AST_STMT_LIST","flags":[],"start":0,"end":17,"line":1,"column":1,"endLine":1,"children":[{"kind":"AST_VAR","flags":[],"start":14,"end":16,"line":1,"column":15,"endLine":1,"children":{"name":{"kind":"AST_ZVAL","flags":[],"start":15,"end":16,"line":1,"column":16,"endLine":1,"value":"b"}}}]},"errors":[],"comments":[{"kind":"AST_COMMENT","flags":[],"start":6,"end":13,"line":1,"column":7,"endLine":1,"text":"\/* a *\/"}],"version":"8.2"}
JniBridge\Syntax\Node Object
(
    [kind] => AST_ZVAL
    [flags] => Array
        (
        )

    [start] => 15
    [end] => 16
    [line] => 1
    [column] => 16
    [endLine] => 1
    [value] => b
)
kind flags start end line column endLine children
[true,false,true,1]
[true,false]
Error: JniBridge\Syntax\Node has no property $endline; did you mean $endLine?
Error: JniBridge\Syntax\Tree has no property $kind
Error: Cannot change JniBridge\Syntax\Node::$text: a tree is read-only, and Tree::rewrite() makes changed code
Error: Cannot change JniBridge\Syntax\Node::$children: a tree is read-only, and Tree::rewrite() makes changed code
Error: Cannot change JniBridge\Syntax\Node::$start: a tree is read-only, and Tree::rewrite() makes changed code
Error: Cannot change JniBridge\Syntax\Node::$kind: a tree is read-only, and Tree::rewrite() makes changed code
Error: Trying to clone an uncloneable object of class JniBridge\Syntax\Node
Exception: Serialization of 'JniBridge\Syntax\Tree' is not allowed
Error: Only jnibridge_parse() makes a JniBridge\Syntax\Node
