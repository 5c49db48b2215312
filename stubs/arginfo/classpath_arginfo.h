/* This is a generated file, edit the .stub.php file instead.
 * Stub hash: 112192ebfa91a0af055bf8b7191478196fc72978 */

ZEND_BEGIN_ARG_INFO_EX(arginfo_class_JniBridge_ClassPath___construct, 0, 0, 1)
	ZEND_ARG_TYPE_INFO(0, paths, IS_ARRAY, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_JniBridge_ClassPath_names, 0, 0, IS_ARRAY, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_JniBridge_ClassPath_read, 0, 1, IS_STRING, 1)
	ZEND_ARG_TYPE_INFO(0, name, IS_STRING, 0)
ZEND_END_ARG_INFO()


ZEND_METHOD(JniBridge_ClassPath, __construct);
ZEND_METHOD(JniBridge_ClassPath, names);
ZEND_METHOD(JniBridge_ClassPath, read);


static const zend_function_entry class_JniBridge_ClassPath_methods[] = {
	ZEND_ME(JniBridge_ClassPath, __construct, arginfo_class_JniBridge_ClassPath___construct, ZEND_ACC_PUBLIC)
	ZEND_ME(JniBridge_ClassPath, names, arginfo_class_JniBridge_ClassPath_names, ZEND_ACC_PUBLIC)
	ZEND_ME(JniBridge_ClassPath, read, arginfo_class_JniBridge_ClassPath_read, ZEND_ACC_PUBLIC)
	ZEND_FE_END
};

static zend_class_entry *register_class_JniBridge_ClassPath(void)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "JniBridge", "ClassPath", class_JniBridge_ClassPath_methods);
	class_entry = zend_register_internal_class_ex(&ce, NULL);
	class_entry->ce_flags |= ZEND_ACC_FINAL|ZEND_ACC_NO_DYNAMIC_PROPERTIES|ZEND_ACC_NOT_SERIALIZABLE;

	return class_entry;
}
