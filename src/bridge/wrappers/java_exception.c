#include "bridge/wrappers/java_exception.h"

zend_class_entry *jb_java_exception_class;

zval *jb_java_exception_property(zend_object *exception, const char *name)
{
	const zend_property_info *property =
		zend_hash_str_find_ptr(&jb_java_exception_class->properties_info, name, strlen(name));

	return OBJ_PROP(exception, property->offset);
}

jb_wrapper *jb_throwable_of(zend_object *exception)
{
	return instanceof_function(exception->ce, jb_java_exception_class)
		? jb_wrapper_in(jb_java_exception_property(exception, "throwable"))
		: NULL;
}
