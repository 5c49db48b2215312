--TEST--
An unknown version or kind, and an offset outside the code, name their cause
--FILE--
<?php
require __DIR__ . '/outline.inc';


foreach (['7.3', '8.6', '8', '8.2.1', '', "8.2\0"] as $version) {
    show_thrown(fn () => jnibridge_parse('', $version));
}
$tree = jnibridge_parse('<?php a();');
show_thrown(fn () => $tree->find('AST_CALL', 'AST_METHODCALL'));
show_thrown(fn () => $tree->root->find('Expr_New'));
show_thrown(fn () => $tree->find(['AST_CALL']));
show_thrown(fn () => $tree->at(-1));
show_thrown(fn () => $tree->at(11));
?>
--EXPECT--
ValueError: jnibridge_parse(): Argument #2 ($version) must be "7.4", or from "8.0" to "8.5", not "7.3"
ValueError: jnibridge_parse(): Argument #2 ($version) must be "7.4", or from "8.0" to "8.5", not "8.6"
ValueError: jnibridge_parse(): Argument #2 ($version) must be "7.4", or from "8.0" to "8.5", not "8"
ValueError: jnibridge_parse(): Argument #2 ($version) must be "7.4", or from "8.0" to "8.5", not "8.2.1"
ValueError: jnibridge_parse(): Argument #2 ($version) must be "7.4", or from "8.0" to "8.5", not ""
ValueError: jnibridge_parse(): Argument #2 ($version) must be "7.4", or from "8.0" to "8.5", not "8.2"
ValueError: JniBridge\Syntax\Tree::find(): Argument #2 must be a kind such as "AST_METHOD_CALL", not "AST_METHODCALL"
ValueError: JniBridge\Syntax\Node::find(): Argument #1 must be a kind such as "AST_CALL", not "Expr_New"
TypeError: JniBridge\Syntax\Tree::find(): Argument #1 must be of type string, array given
ValueError: JniBridge\Syntax\Tree::at(): Argument #1 ($offset) must be from 0 to 10, the length of the code
ValueError: JniBridge\Syntax\Tree::at(): Argument #1 ($offset) must be from 0 to 10, the length of the code
