/* This is a generated file, edit the .stub.php file instead.
 * Stub hash: 981d3b7a8222c3bb0d7717e8963a3aaa253c3e3f */

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_JniBridge_JavaClass___toString, 0, 0, IS_STRING, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_JniBridge_JavaClass_jsonSerialize, 0, 0, IS_MIXED, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_INFO_EX(arginfo_class_JniBridge_JavaInstance___construct, 0, 0, 0)
	ZEND_ARG_VARIADIC_TYPE_INFO(0, arguments, IS_MIXED, 0)
ZEND_END_ARG_INFO()

#define arginfo_class_JniBridge_JavaInstance___toString arginfo_class_JniBridge_JavaClass___toString

#define arginfo_class_JniBridge_JavaInstance_jsonSerialize arginfo_class_JniBridge_JavaClass_jsonSerialize

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_JniBridge_JavaInstance_getIterator, 0, 0, Iterator, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_JniBridge_JavaInstance_count, 0, 0, IS_LONG, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_JniBridge_JavaInstance_offsetExists, 0, 1, _IS_BOOL, 0)
	ZEND_ARG_TYPE_INFO(0, offset, IS_MIXED, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_JniBridge_JavaInstance_offsetGet, 0, 1, IS_MIXED, 0)
	ZEND_ARG_TYPE_INFO(0, offset, IS_MIXED, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_JniBridge_JavaInstance_offsetSet, 0, 2, IS_VOID, 0)
	ZEND_ARG_TYPE_INFO(0, offset, IS_MIXED, 0)
	ZEND_ARG_TYPE_INFO(0, value, IS_MIXED, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_JniBridge_JavaInstance_offsetUnset, 0, 1, IS_VOID, 0)
	ZEND_ARG_TYPE_INFO(0, offset, IS_MIXED, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_MASK_EX(arginfo_class_JniBridge_JavaArray_slice, 0, 0, MAY_BE_STRING|MAY_BE_ARRAY)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, offset, IS_LONG, 0, "0")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, length, IS_LONG, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_JniBridge_JavaArray_write, 0, 2, IS_VOID, 0)
	ZEND_ARG_TYPE_INFO(0, offset, IS_LONG, 0)
	ZEND_ARG_TYPE_MASK(0, values, MAY_BE_STRING|MAY_BE_ARRAY, NULL)
ZEND_END_ARG_INFO()

#define arginfo_class_JniBridge_TypedValue_jsonSerialize arginfo_class_JniBridge_JavaClass_jsonSerialize

ZEND_BEGIN_ARG_INFO_EX(arginfo_class_JniBridge_JavaException___construct, 0, 0, 1)
	ZEND_ARG_OBJ_INFO(0, throwable, JniBridge\\JavaObject, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_JniBridge_JavaException_is, 0, 1, _IS_BOOL, 0)
	ZEND_ARG_OBJ_TYPE_MASK(0, class, JniBridge\\JavaClass, MAY_BE_STRING, NULL)
ZEND_END_ARG_INFO()

#define arginfo_class_JniBridge_JavaException___toString arginfo_class_JniBridge_JavaClass___toString


ZEND_METHOD(JniBridge_JavaInstance, __toString);
ZEND_METHOD(JniBridge_JavaInstance, jsonSerialize);
ZEND_METHOD(JniBridge_JavaInstance, __construct);
ZEND_METHOD(JniBridge_JavaInstance, getIterator);
ZEND_METHOD(JniBridge_JavaInstance, count);
ZEND_METHOD(JniBridge_JavaInstance, offsetExists);
ZEND_METHOD(JniBridge_JavaInstance, offsetGet);
ZEND_METHOD(JniBridge_JavaInstance, offsetSet);
ZEND_METHOD(JniBridge_JavaInstance, offsetUnset);
ZEND_METHOD(JniBridge_JavaArray, slice);
ZEND_METHOD(JniBridge_JavaArray, write);
ZEND_METHOD(JniBridge_JavaException, __construct);
ZEND_METHOD(JniBridge_JavaException, is);
ZEND_METHOD(JniBridge_JavaException, __toString);


static const zend_function_entry class_JniBridge_JavaClass_methods[] = {
	ZEND_MALIAS(JniBridge_JavaInstance, __toString, __toString, arginfo_class_JniBridge_JavaClass___toString, ZEND_ACC_PUBLIC)
	ZEND_MALIAS(JniBridge_JavaInstance, jsonSerialize, jsonSerialize, arginfo_class_JniBridge_JavaClass_jsonSerialize, ZEND_ACC_PUBLIC)
	ZEND_FE_END
};


static const zend_function_entry class_JniBridge_JavaObject_methods[] = {
	ZEND_FE_END
};


static const zend_function_entry class_JniBridge_JavaInstance_methods[] = {
	ZEND_ME(JniBridge_JavaInstance, __construct, arginfo_class_JniBridge_JavaInstance___construct, ZEND_ACC_PUBLIC)
	ZEND_ME(JniBridge_JavaInstance, __toString, arginfo_class_JniBridge_JavaInstance___toString, ZEND_ACC_PUBLIC)
	ZEND_ME(JniBridge_JavaInstance, jsonSerialize, arginfo_class_JniBridge_JavaInstance_jsonSerialize, ZEND_ACC_PUBLIC)
	ZEND_ME(JniBridge_JavaInstance, getIterator, arginfo_class_JniBridge_JavaInstance_getIterator, ZEND_ACC_PUBLIC)
	ZEND_ME(JniBridge_JavaInstance, count, arginfo_class_JniBridge_JavaInstance_count, ZEND_ACC_PUBLIC)
	ZEND_ME(JniBridge_JavaInstance, offsetExists, arginfo_class_JniBridge_JavaInstance_offsetExists, ZEND_ACC_PUBLIC)
	ZEND_ME(JniBridge_JavaInstance, offsetGet, arginfo_class_JniBridge_JavaInstance_offsetGet, ZEND_ACC_PUBLIC)
	ZEND_ME(JniBridge_JavaInstance, offsetSet, arginfo_class_JniBridge_JavaInstance_offsetSet, ZEND_ACC_PUBLIC)
	ZEND_ME(JniBridge_JavaInstance, offsetUnset, arginfo_class_JniBridge_JavaInstance_offsetUnset, ZEND_ACC_PUBLIC)
	ZEND_FE_END
};


static const zend_function_entry class_JniBridge_JavaArray_methods[] = {
	ZEND_ME(JniBridge_JavaArray, slice, arginfo_class_JniBridge_JavaArray_slice, ZEND_ACC_PUBLIC)
	ZEND_ME(JniBridge_JavaArray, write, arginfo_class_JniBridge_JavaArray_write, ZEND_ACC_PUBLIC)
	ZEND_FE_END
};


static const zend_function_entry class_JniBridge_TypedValue_methods[] = {
	ZEND_MALIAS(JniBridge_JavaInstance, jsonSerialize, jsonSerialize, arginfo_class_JniBridge_TypedValue_jsonSerialize, ZEND_ACC_PUBLIC)
	ZEND_FE_END
};


static const zend_function_entry class_JniBridge_JavaException_methods[] = {
	ZEND_ME(JniBridge_JavaException, __construct, arginfo_class_JniBridge_JavaException___construct, ZEND_ACC_PUBLIC)
	ZEND_ME(JniBridge_JavaException, is, arginfo_class_JniBridge_JavaException_is, ZEND_ACC_PUBLIC)
	ZEND_ME(JniBridge_JavaException, __toString, arginfo_class_JniBridge_JavaException___toString, ZEND_ACC_PUBLIC)
	ZEND_FE_END
};

static zend_class_entry *register_class_JniBridge_JavaClass(zend_class_entry *class_entry_JsonSerializable)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "JniBridge", "JavaClass", class_JniBridge_JavaClass_methods);
	class_entry = zend_register_internal_class_ex(&ce, NULL);
	class_entry->ce_flags |= ZEND_ACC_FINAL|ZEND_ACC_NO_DYNAMIC_PROPERTIES|ZEND_ACC_NOT_SERIALIZABLE;
	zend_class_implements(class_entry, 1, class_entry_JsonSerializable);

	return class_entry;
}

static zend_class_entry *register_class_JniBridge_JavaObject(void)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "JniBridge", "JavaObject", class_JniBridge_JavaObject_methods);
	class_entry = zend_register_internal_interface(&ce);

	return class_entry;
}

static zend_class_entry *register_class_JniBridge_JavaInstance(zend_class_entry *class_entry_JniBridge_JavaObject, zend_class_entry *class_entry_IteratorAggregate, zend_class_entry *class_entry_Countable, zend_class_entry *class_entry_ArrayAccess, zend_class_entry *class_entry_JsonSerializable)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "JniBridge", "JavaInstance", class_JniBridge_JavaInstance_methods);
	class_entry = zend_register_internal_class_ex(&ce, NULL);
	class_entry->ce_flags |= ZEND_ACC_NO_DYNAMIC_PROPERTIES|ZEND_ACC_NOT_SERIALIZABLE;
	zend_class_implements(class_entry, 5, class_entry_JniBridge_JavaObject, class_entry_IteratorAggregate, class_entry_Countable, class_entry_ArrayAccess, class_entry_JsonSerializable);

	return class_entry;
}

static zend_class_entry *register_class_JniBridge_JavaArray(zend_class_entry *class_entry_JniBridge_JavaInstance)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "JniBridge", "JavaArray", class_JniBridge_JavaArray_methods);
	class_entry = zend_register_internal_class_ex(&ce, class_entry_JniBridge_JavaInstance);
	class_entry->ce_flags |= ZEND_ACC_FINAL|ZEND_ACC_NO_DYNAMIC_PROPERTIES|ZEND_ACC_NOT_SERIALIZABLE;

	return class_entry;
}

static zend_class_entry *register_class_JniBridge_TypedValue(zend_class_entry *class_entry_JsonSerializable)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "JniBridge", "TypedValue", class_JniBridge_TypedValue_methods);
	class_entry = zend_register_internal_class_ex(&ce, NULL);
	class_entry->ce_flags |= ZEND_ACC_FINAL|ZEND_ACC_NO_DYNAMIC_PROPERTIES|ZEND_ACC_NOT_SERIALIZABLE;
	zend_class_implements(class_entry, 1, class_entry_JsonSerializable);

	return class_entry;
}

static zend_class_entry *register_class_JniBridge_JavaException(zend_class_entry *class_entry_Exception, zend_class_entry *class_entry_JniBridge_JavaObject)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "JniBridge", "JavaException", class_JniBridge_JavaException_methods);
	class_entry = zend_register_internal_class_ex(&ce, class_entry_Exception);
	zend_class_implements(class_entry, 1, class_entry_JniBridge_JavaObject);

	zval property_javaClass_default_value;
	ZVAL_UNDEF(&property_javaClass_default_value);
	zend_string *property_javaClass_name = zend_string_init("javaClass", sizeof("javaClass") - 1, 1);
	zend_declare_typed_property(class_entry, property_javaClass_name, &property_javaClass_default_value, ZEND_ACC_PUBLIC|ZEND_ACC_READONLY, NULL, (zend_type) ZEND_TYPE_INIT_MASK(MAY_BE_STRING));
	zend_string_release(property_javaClass_name);

	zend_string *property_throwable_class_JniBridge_JavaInstance = zend_string_init("JniBridge\\JavaInstance", sizeof("JniBridge\\JavaInstance")-1, 1);
	zval property_throwable_default_value;
	ZVAL_UNDEF(&property_throwable_default_value);
	zend_string *property_throwable_name = zend_string_init("throwable", sizeof("throwable") - 1, 1);
	zend_declare_typed_property(class_entry, property_throwable_name, &property_throwable_default_value, ZEND_ACC_PUBLIC|ZEND_ACC_READONLY, NULL, (zend_type) ZEND_TYPE_INIT_CLASS(property_throwable_class_JniBridge_JavaInstance, 0, 0));
	zend_string_release(property_throwable_name);

	return class_entry;
}
