#include "php/parser/parser.h"
#include "php/tree/tree_class.h"

/* 0 if the name is no version's. */
static int version_named(const zend_string *name)
{
	const char *text = ZSTR_VAL(name);

	if (ZSTR_LEN(name) != strlen("8.0") || !isdigit((uint8_t) text[0]) || text[1] != '.'
		|| !isdigit((uint8_t) text[2])) {
		return 0;
	}
	int version = (text[0] - '0') * 10000 + (text[2] - '0') * 100;

	return version == JB_PHP_7_4 || (version >= JB_PHP_8_0 && version <= JB_PHP_8_5) ? version : 0;
}

PHP_FUNCTION(jnibridge_parse)
{
	zend_string *code, *version_name = NULL;

	ZEND_PARSE_PARAMETERS_START(1, 2)
		Z_PARAM_STR(code)
		Z_PARAM_OPTIONAL
		Z_PARAM_STR_OR_NULL(version_name)
	ZEND_PARSE_PARAMETERS_END();

	int version = version_name ? version_named(version_name) : JB_PHP_RUNNING;

	if (!version) {
		zend_argument_value_error(2, "must be \"7.4\", or from \"8.0\" to \"8.5\", not \"%s\"", ZSTR_VAL(version_name));
		RETURN_THROWS();
	}
	if (ZSTR_LEN(code) > JB_MAX_PARSED_BYTES) {
		zend_argument_value_error(1, "must be at most 1 GB long");
		RETURN_THROWS();
	}
	jb_tree *tree = jb_parse(code, version);

	jb_tree_object(tree, return_value);
	jb_tree_release(tree);
}
