#include "php/syntax/ast.h"

PHP_FUNCTION(jnibridge_ast)
{
	zend_string *code;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "S", &code) == FAILURE) {
		RETURN_THROWS();
	}
	jb_ast_tree(code, return_value);
}

PHP_FUNCTION(jnibridge_ast_table)
{
	zend_string *code;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "S", &code) == FAILURE) {
		RETURN_THROWS();
	}
	jb_ast_table(code, return_value);
}
