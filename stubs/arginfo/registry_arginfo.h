/* This is a generated file, edit the .stub.php file instead.
 * Stub hash: d0d0a3ebdece9fbe4759e42aa18f16790c967070 */

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_jnibridge_load_library, 0, 1, IS_ARRAY, 0)
	ZEND_ARG_TYPE_INFO(0, library, IS_STRING, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, classpath, IS_ARRAY, 0, "[]")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_jnibridge_declare, 0, 1, IS_ARRAY, 0)
	ZEND_ARG_TYPE_INFO(0, source, IS_STRING, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_jnibridge_libraries, 0, 0, IS_ARRAY, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_jnibridge_natives, 0, 0, IS_ARRAY, 0)
	ZEND_ARG_OBJ_TYPE_MASK(0, class, JniBridge\\JavaClass, MAY_BE_STRING|MAY_BE_NULL, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_jnibridge_survey, 0, 0, IS_ARRAY, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, only, IS_ARRAY, 0, "[]")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_jnibridge_register_natives, 0, 2, IS_VOID, 0)
	ZEND_ARG_OBJ_TYPE_MASK(0, class, JniBridge\\JavaClass, MAY_BE_STRING, NULL)
	ZEND_ARG_TYPE_INFO(0, methods, IS_ARRAY, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_jnibridge_unregister_natives, 0, 1, IS_VOID, 0)
	ZEND_ARG_OBJ_TYPE_MASK(0, class, JniBridge\\JavaClass, MAY_BE_STRING, NULL)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_jnibridge_mangle, 0, 2, IS_STRING, 0)
	ZEND_ARG_TYPE_INFO(0, class, IS_STRING, 0)
	ZEND_ARG_TYPE_INFO(0, method, IS_STRING, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_jnibridge_demangle, 0, 1, IS_ARRAY, 0)
	ZEND_ARG_TYPE_INFO(0, symbol, IS_STRING, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_jnibridge_parse_descriptor, 0, 1, IS_ARRAY, 0)
	ZEND_ARG_TYPE_INFO(0, descriptor, IS_STRING, 0)
ZEND_END_ARG_INFO()
