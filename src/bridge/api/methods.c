/*
 * The wrappers' PHP methods. `$object->count()` means Java's method; those of PHP's interfaces are here for the engine
 * and for Reflection, and do what the handlers do.
 */

#include "bridge/convert/arrays.h"

#include "zend_interfaces.h"

#define THIS Z_OBJ_P(ZEND_THIS)

PHP_METHOD(JniBridge_JavaObject, __toString)
{
	ZEND_PARSE_PARAMETERS_NONE();

	THIS->handlers->cast_object(THIS, return_value, IS_STRING);
}

PHP_METHOD(JniBridge_JavaObject, getIterator)
{
	ZEND_PARSE_PARAMETERS_NONE();

	zend_create_internal_iterator_zval(return_value, ZEND_THIS);
}

PHP_METHOD(JniBridge_JavaObject, count)
{
	zend_long count = 0;

	ZEND_PARSE_PARAMETERS_NONE();

	THIS->handlers->count_elements(THIS, &count);
	RETURN_LONG(count);
}

PHP_METHOD(JniBridge_JavaObject, offsetExists)
{
	zval *offset;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "z", &offset) == SUCCESS) {
		RETURN_BOOL(THIS->handlers->has_dimension(THIS, offset, false));
	}
}

PHP_METHOD(JniBridge_JavaObject, offsetGet)
{
	zval *offset;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "z", &offset) == SUCCESS) {
		THIS->handlers->read_dimension(THIS, offset, BP_VAR_R, return_value);
	}
}

PHP_METHOD(JniBridge_JavaObject, offsetSet)
{
	zval *offset;
	zval *value;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "z!z", &offset, &value) == SUCCESS) {
		THIS->handlers->write_dimension(THIS, offset, value);
	}
}

PHP_METHOD(JniBridge_JavaObject, offsetUnset)
{
	zval *offset;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "z", &offset) == SUCCESS) {
		THIS->handlers->unset_dimension(THIS, offset);
	}
}

PHP_METHOD(JniBridge_JavaArray, slice)
{
	jb_wrapper *array = jb_wrapper_of(THIS);
	zend_long offset = 0;
	zend_long length = 0;
	bool to_end = true;

	ZEND_PARSE_PARAMETERS_START(0, 2)
		Z_PARAM_OPTIONAL
		Z_PARAM_LONG(offset)
		Z_PARAM_LONG_OR_NULL(length, to_end)
	ZEND_PARSE_PARAMETERS_END();

	if (jb_vm_attach(array->view->vm)) {
		zend_long rest = MAX(jb_array_length(array) - MAX(offset, 0), 0);
		jb_array_slice(array, offset, to_end ? rest : length, return_value);
	}
}

PHP_METHOD(JniBridge_JavaArray, write)
{
	jb_wrapper *array = jb_wrapper_of(THIS);
	zend_long offset;
	HashTable *list;
	zend_string *bytes;

	ZEND_PARSE_PARAMETERS_START(2, 2)
		Z_PARAM_LONG(offset)
		Z_PARAM_ARRAY_HT_OR_STR(list, bytes)
	ZEND_PARSE_PARAMETERS_END();

	if (jb_vm_attach(array->view->vm)) {
		jb_array_write(array, offset, ZEND_CALL_ARG(execute_data, 2));
	}
}
