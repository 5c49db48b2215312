/* This is a generated file, edit the .stub.php file instead.
 * Stub hash: 7e71d7d52608b98c579155bcf7efe94bd78942b1 */

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_jnibridge_parse, 0, 1, JniBridge\\Syntax\\Tree, 0)
	ZEND_ARG_TYPE_INFO(0, code, IS_STRING, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, version, IS_STRING, 1, "null")
ZEND_END_ARG_INFO()
