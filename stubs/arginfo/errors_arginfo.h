/* This is a generated file, edit the .stub.php file instead.
 * Stub hash: 978674eebfd474c1cbf291c7c6fa97d9d7d75b0e */




static const zend_function_entry class_JniBridge_JniError_methods[] = {
	ZEND_FE_END
};


static const zend_function_entry class_JniBridge_LinkError_methods[] = {
	ZEND_FE_END
};


static const zend_function_entry class_JniBridge_FormatException_methods[] = {
	ZEND_FE_END
};

static zend_class_entry *register_class_JniBridge_JniError(zend_class_entry *class_entry_Error)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "JniBridge", "JniError", class_JniBridge_JniError_methods);
	class_entry = zend_register_internal_class_ex(&ce, class_entry_Error);

	return class_entry;
}

static zend_class_entry *register_class_JniBridge_LinkError(zend_class_entry *class_entry_JniBridge_JniError)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "JniBridge", "LinkError", class_JniBridge_LinkError_methods);
	class_entry = zend_register_internal_class_ex(&ce, class_entry_JniBridge_JniError);

	return class_entry;
}

static zend_class_entry *register_class_JniBridge_FormatException(zend_class_entry *class_entry_Exception)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "JniBridge", "FormatException", class_JniBridge_FormatException_methods);
	class_entry = zend_register_internal_class_ex(&ce, class_entry_Exception);

	return class_entry;
}
