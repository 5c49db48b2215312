--TEST--
A table takes memory for its rows, not for the size of the source
--INI--
memory_limit=64M
--FILE--
<?php
$page = str_repeat("<p>Some text</p>\n", 600000);
echo implode(' ', jnibridge_ast_table($page)['kind']), "\n";
echo implode(' ', jnibridge_ast_table("<?php __halt_compiler();$page")['kind']), "\n";
?>
--EXPECT--
AST_STMT_LIST AST_ECHO AST_ZVAL
AST_STMT_LIST AST_HALT_COMPILER AST_ZVAL
