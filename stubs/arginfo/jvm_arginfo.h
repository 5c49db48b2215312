/* This is a generated file, edit the .stub.php file instead.
 * Stub hash: 56943616de1602b7a6bd28c5eece50b8bf851ebf */

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_jnibridge_jvm_start, 0, 0, IS_VOID, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, classpath, IS_ARRAY, 0, "[]")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, options, IS_ARRAY, 0, "[]")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_jnibridge_jvm_info, 0, 0, IS_ARRAY, 1)
ZEND_END_ARG_INFO()
