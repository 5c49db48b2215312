/* This is a generated file, edit the .stub.php file instead.
 * Stub hash: 0468ee4090c3fbb3ba1156a61e134362ed6a935c */

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_jnibridge_class, 0, 1, JniBridge\\JavaClass, 0)
	ZEND_ARG_OBJ_TYPE_MASK(0, name, JniBridge\\JavaObject|JniBridge\\JavaClass, MAY_BE_STRING, NULL)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_jnibridge_call, 0, 2, IS_MIXED, 0)
	ZEND_ARG_OBJ_TYPE_MASK(0, target, JniBridge\\JavaClass|JniBridge\\JavaObject, MAY_BE_STRING, NULL)
	ZEND_ARG_TYPE_INFO(0, method, IS_STRING, 0)
	ZEND_ARG_VARIADIC_TYPE_INFO(0, arguments, IS_MIXED, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_jnibridge_alloc, 0, 1, JniBridge\\JavaObject, 0)
	ZEND_ARG_OBJ_TYPE_MASK(0, class, JniBridge\\JavaClass, MAY_BE_STRING, NULL)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_jnibridge_cast, 0, 2, JniBridge\\TypedValue, 0)
	ZEND_ARG_TYPE_INFO(0, value, IS_MIXED, 0)
	ZEND_ARG_TYPE_INFO(0, type, IS_STRING, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_jnibridge_to_php, 0, 1, IS_MIXED, 0)
	ZEND_ARG_TYPE_INFO(0, value, IS_MIXED, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, plain, _IS_BOOL, 0, "false")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_jnibridge_auto_close, 0, 2, IS_VOID, 0)
	ZEND_ARG_TYPE_INFO(0, owner, IS_OBJECT, 0)
	ZEND_ARG_OBJ_TYPE_MASK(0, target, JniBridge\\JavaClass|JniBridge\\JavaObject, 0, NULL)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, method, IS_STRING, 0, "\'close\'")
	ZEND_ARG_VARIADIC_TYPE_INFO(0, arguments, IS_MIXED, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_jnibridge_instance_of, 0, 2, _IS_BOOL, 0)
	ZEND_ARG_TYPE_INFO(0, value, IS_MIXED, 0)
	ZEND_ARG_OBJ_TYPE_MASK(0, class, JniBridge\\JavaClass, MAY_BE_STRING, NULL)
ZEND_END_ARG_INFO()

#define arginfo_jnibridge_jvm_class arginfo_jnibridge_class

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_jnibridge_jvm_implement, 0, 2, JniBridge\\JavaObject, 0)
	ZEND_ARG_OBJ_TYPE_MASK(0, interfaces, JniBridge\\JavaClass, MAY_BE_STRING|MAY_BE_ARRAY, NULL)
	ZEND_ARG_TYPE_MASK(0, methods, MAY_BE_OBJECT|MAY_BE_ARRAY, NULL)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_jnibridge_jvm_extend, 0, 2, JniBridge\\JavaObject, 0)
	ZEND_ARG_OBJ_TYPE_MASK(0, class, JniBridge\\JavaClass, MAY_BE_STRING, NULL)
	ZEND_ARG_TYPE_INFO(0, methods, IS_ARRAY, 0)
	ZEND_ARG_VARIADIC_TYPE_INFO(0, arguments, IS_MIXED, 0)
ZEND_END_ARG_INFO()
