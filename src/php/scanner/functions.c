#include "php/scanner/tokens.h"

PHP_FUNCTION(jnibridge_tokens)
{
	zend_string *code;
	zend_long flags = 0;
	bool names = false;

	ZEND_PARSE_PARAMETERS_START(1, 3)
		Z_PARAM_STR(code)
		Z_PARAM_OPTIONAL
		Z_PARAM_LONG(flags)
		Z_PARAM_BOOL(names)
	ZEND_PARSE_PARAMETERS_END();

	jb_tokens(code, flags & JB_TOKEN_PARSE, names, return_value);
}

PHP_FUNCTION(jnibridge_token_table)
{
	zend_string *code;

	ZEND_PARSE_PARAMETERS_START(1, 1)
		Z_PARAM_STR(code)
	ZEND_PARSE_PARAMETERS_END();

	jb_token_table(code, return_value);
}
