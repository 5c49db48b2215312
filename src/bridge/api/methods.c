/*
 * The wrappers' PHP methods. `$object->count()` means Java's method; those of PHP's interfaces are here for the engine
 * and for Reflection, and do what the handlers do.
 */

#include "bridge/calls/calls.h"
#include "bridge/convert/arrays.h"

#include "zend_interfaces.h"

#define THIS Z_OBJ_P(ZEND_THIS)

/* Not the object's own handlers, which for an heir may lead back to the method that has called `parent::`. */
#define JAVA (&jb_wrapper_handlers[JB_WRAPPER_OBJECT])

/* An heir's __toString() is its toString(), so `parent::__toString()` means the inherited one. */
static void call_inherited_to_string(const jb_wrapper *heir, zval *result)
{
	jb_method_cache cache = {.name = zend_string_init(ZEND_STRL("toString"), false)};

	jb_call(&cache, &heir->view->mirror->views[JB_VIEW_SUPER], heir->handle, NULL, 0, result);
	zend_string_release(cache.name);
	if (Z_ISNULL_P(result)) {
		ZVAL_INTERNED_STR(result, ZSTR_KNOWN(ZEND_STR_NULL_LOWERCASE));
	}
}

PHP_METHOD(JniBridge_JavaInstance, __toString)
{
	ZEND_PARSE_PARAMETERS_NONE();

	const jb_wrapper *wrapper = jb_wrapper_require(THIS);
	if (wrapper && THIS->ce->__tostring->type == ZEND_USER_FUNCTION) {
		call_inherited_to_string(wrapper, return_value);
	} else if (wrapper) {
		JAVA->cast_object(THIS, return_value, IS_STRING);
	}
}

PHP_METHOD(JniBridge_JavaInstance, getIterator)
{
	ZEND_PARSE_PARAMETERS_NONE();

	zend_create_internal_iterator_zval(return_value, ZEND_THIS);
}

PHP_METHOD(JniBridge_JavaInstance, count)
{
	zend_long count = 0;

	ZEND_PARSE_PARAMETERS_NONE();

	if (jb_wrapper_require(THIS)) {
		JAVA->count_elements(THIS, &count);
	}
	RETURN_LONG(count);
}

PHP_METHOD(JniBridge_JavaInstance, offsetExists)
{
	zval *offset;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "z", &offset) == SUCCESS && jb_wrapper_require(THIS)) {
		RETURN_BOOL(JAVA->has_dimension(THIS, offset, false));
	}
}

PHP_METHOD(JniBridge_JavaInstance, offsetGet)
{
	zval *offset;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "z", &offset) == SUCCESS && jb_wrapper_require(THIS)) {
		JAVA->read_dimension(THIS, offset, BP_VAR_R, return_value);
	}
}

PHP_METHOD(JniBridge_JavaInstance, offsetSet)
{
	zval *offset;
	zval *value;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "z!z", &offset, &value) == SUCCESS && jb_wrapper_require(THIS)) {
		JAVA->write_dimension(THIS, offset, value);
	}
}

PHP_METHOD(JniBridge_JavaInstance, offsetUnset)
{
	zval *offset;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "z", &offset) == SUCCESS && jb_wrapper_require(THIS)) {
		JAVA->unset_dimension(THIS, offset);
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
