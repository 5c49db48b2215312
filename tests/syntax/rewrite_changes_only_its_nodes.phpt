--TEST--
rewrite() leaves every other byte, and refuses edits that it cannot apply
--FILE--
<?php
require __DIR__ . '/outline.inc';


$tree = jnibridge_parse($code = "<?php \$a /* old */ -> old( 'old' );\r\n new A; // old");
[$call, $new] = $tree->find('AST_METHOD_CALL', 'AST_NEW');
['method' => $method, 'args' => $arguments] = $call->children;
['class' => $class, 'args' => $none] = $new->children;

echo json_encode([
    $tree->rewrite([[$none, '(1)'], [$class, 'B'], 'any key' => [$method, 'fresh'], [$arguments, '()']]),
    $tree->rewrite([[$tree->comments[1], ''], [$call, '']]),
    $tree->rewrite([[$new->start, $new->start, '('], [$class, 'B'], [$new->start, $new->start, '@'], [0, 6, '']]),
    $tree->rewrite([[$none->end, $none->end, '<'], [$none, '()'], [$none->end, $none->end, '>']]),
    $tree->rewrite([]) === $code,
    $tree->rewrite([[$tree->root, 'all']]),
], JSON_PRETTY_PRINT | JSON_UNESCAPED_SLASHES), "\n";

show_thrown(fn () => $tree->rewrite([[$method, 'a'], [$call, 'b']]));
show_thrown(fn () => $tree->rewrite([[$method, 'a'], [$method, 'a']]));
show_thrown(fn () => $tree->rewrite([[$none, 'a'], [$none->end, $none->end, 'b'], [$none, 'c']]));
show_thrown(fn () => $tree->rewrite([[$new, 'a'], [$none, 'b']]));
show_thrown(fn () => $tree->rewrite([[$call, 'a'], [$tree->comments[0], 'b']]));
show_thrown(fn () => $tree->rewrite([[$method, 'a'], [jnibridge_parse($code)->root, 'b']]));
show_thrown(fn () => $tree->rewrite([[$call, 'a'], [$method->start, $method->start, 'b']]));
show_thrown(fn () => $tree->rewrite([[2, 1, 'a']]));
show_thrown(fn () => $tree->rewrite([[0, 1000, 'a']]));
show_thrown(fn () => $tree->rewrite([$method, 'a']));
show_thrown(fn () => $tree->rewrite([[$method, 1]]));
show_thrown(fn () => $tree->rewrite([[null, 'a']]));
?>
--EXPECT--
[
    "<?php $a /* old */ -> fresh();\r\n new B(1); // old",
    "<?php ;\r\n new A; ",
    "$a /* old */ -> old( 'old' );\r\n (@new B; // old",
    "<?php $a /* old */ -> old( 'old' );\r\n new A<()>; // old",
    true,
    "all"
]
ValueError: JniBridge\Syntax\Tree::rewrite(): Argument #1 ($edits) must not overlap, but the AST_METHOD_CALL at 1:7 and the AST_ZVAL at 1:23 do
ValueError: JniBridge\Syntax\Tree::rewrite(): Argument #1 ($edits) must not overlap, but the AST_ZVAL at 1:23 and the AST_ZVAL at 1:23 do
ValueError: JniBridge\Syntax\Tree::rewrite(): Argument #1 ($edits) must not overlap, but the AST_ARG_LIST at 2:7 and the AST_ARG_LIST at 2:7 do
ValueError: JniBridge\Syntax\Tree::rewrite(): Argument #1 ($edits) must not overlap, but the AST_NEW at 2:2 and the AST_ARG_LIST at 2:7 do
ValueError: JniBridge\Syntax\Tree::rewrite(): Argument #1 ($edits) must not overlap, but the AST_METHOD_CALL at 1:7 and the AST_COMMENT at 1:10 do
ValueError: JniBridge\Syntax\Tree::rewrite(): Argument #1 ($edits) must hold nodes of this tree, but that of edit 1 is of another
ValueError: JniBridge\Syntax\Tree::rewrite(): Argument #1 ($edits) must not overlap, but the AST_METHOD_CALL at 1:7 and the range at 1:23 do
ValueError: JniBridge\Syntax\Tree::rewrite(): Argument #1 ($edits) must have offsets in order from 0 to 51, but edit 0 has 2 and 1
ValueError: JniBridge\Syntax\Tree::rewrite(): Argument #1 ($edits) must have offsets in order from 0 to 51, but edit 0 has 0 and 1000
TypeError: JniBridge\Syntax\Tree::rewrite(): Argument #1 ($edits) must hold [Node, string] or [int, int, string], but edit 0 is neither
TypeError: JniBridge\Syntax\Tree::rewrite(): Argument #1 ($edits) must hold [Node, string] or [int, int, string], but edit 0 is neither
TypeError: JniBridge\Syntax\Tree::rewrite(): Argument #1 ($edits) must hold [Node, string] or [int, int, string], but edit 0 is neither
