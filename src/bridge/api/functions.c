/* The PHP functions for classes, objects and values. */

#include "bridge/calls/calls.h"
#include "bridge/convert/casts.h"
#include "bridge/convert/fit.h"
#include "bridge/copies/copies.h"
#include "bridge/memory/auto_close.h"
#include "bridge/objects/instances.h"
#include "bridge/upcalls/overrides.h"

static jb_mirror *mirror_of_class_object(jb_vm *vm, const zval *object)
{
	const jb_wrapper *wrapper = jb_wrapper_in(object);
	jb_class_id id;

	if (!wrapper || wrapper->view->vm != vm
		|| !(jb_wrapper_is_class(wrapper) || jb_wrapper_has(wrapper, JB_TRAIT_CLASS))) {
		zend_string *given = jb_describe_given((zval *) object, vm);
		zend_argument_type_error(
			1, "must be a name, or a java.lang.Class of %s, %s given", vm->connection.runtime->title, ZSTR_VAL(given));
		zend_string_release(given);
		return NULL;
	}
	jb_mirror *mirror = JB_ASK(vm, class_id, wrapper->handle, &id) ? jb_mirror_get(vm, id) : NULL;
	/* Only Object and the primitive types have no supertype. */
	if (mirror && mirror->ancestors.count == 1 && mirror->type.form != JB_FORM_OBJECT) {
		zend_argument_value_error(1, "must not be the primitive type %s", mirror->display_name);
		return NULL;
	}
	return mirror;
}

static void return_class(jb_vm_kind kind, INTERNAL_FUNCTION_PARAMETERS)
{
	zend_string *name = NULL;
	zval *given;

	ZEND_PARSE_PARAMETERS_START(1, 1)
		Z_PARAM_ZVAL(given)
	ZEND_PARSE_PARAMETERS_END();

	const jb_wrapper *wrapper = jb_wrapper_in(given);
	if ((!wrapper || jb_wrapper_has(wrapper, JB_TRAIT_TEXT)) && !zend_parse_arg_str(given, &name, false, 1)) {
		if (!EG(exception)) {
			zend_argument_type_error(1, "must be a name or a java.lang.Class, %s given", zend_zval_type_name(given));
		}
		RETURN_THROWS();
	}
	jb_vm *vm = jb_vm_open(kind);
	if (!vm) {
		RETURN_THROWS();
	}
	jb_mirror *mirror = name ? jb_mirror_named(vm, name, false) : mirror_of_class_object(vm, given);
	if (mirror) {
		jb_wrap_class(mirror, return_value);
	}
}

PHP_FUNCTION(jnibridge_class)
{
	return_class(JB_VM_HOSTED, INTERNAL_FUNCTION_PARAM_PASSTHRU);
}

PHP_FUNCTION(jnibridge_jvm_class)
{
	return_class(JB_VM_JVM, INTERNAL_FUNCTION_PARAM_PASSTHRU);
}

PHP_FUNCTION(jnibridge_call)
{
	zend_object *target;
	zend_string *class_name;
	jb_method_cache cache = {0};
	zval *values;
	uint32_t count;

	ZEND_PARSE_PARAMETERS_START(2, -1)
		Z_PARAM_OBJ_OR_STR(target, class_name)
		Z_PARAM_STR(cache.name)
		Z_PARAM_VARIADIC('*', values, count)
	ZEND_PARSE_PARAMETERS_END();

	if (!target) {
		jb_mirror *mirror = jb_mirror_of_argument(NULL, class_name, false);
		if (mirror) {
			jb_call(&cache, &mirror->views[JB_VIEW_STATIC], NULL, values, count, return_value);
		}
		return;
	}
	const jb_wrapper *wrapper = jb_wrapper_in(ZEND_CALL_ARG(execute_data, 1));
	if (!wrapper) {
		zend_argument_type_error(1, "must be of type JniBridge\\JavaClass|JniBridge\\JavaObject|string, %s given",
			ZSTR_VAL(target->ce->name));
		RETURN_THROWS();
	}
	jb_call(&cache, wrapper->view, wrapper->handle, values, count, return_value);
}

PHP_FUNCTION(jnibridge_alloc)
{
	zend_object *class_wrapper;
	zend_string *class_name;

	ZEND_PARSE_PARAMETERS_START(1, 1)
		Z_PARAM_OBJ_OF_CLASS_OR_STR(class_wrapper, jb_java_class_class, class_name)
	ZEND_PARSE_PARAMETERS_END();

	jb_mirror *mirror = jb_mirror_of_argument(class_wrapper, class_name, false);
	if (!mirror || !jb_mirror_initialize(mirror)) {
		RETURN_THROWS();
	}
	/* The JVM reads a String's characters with no check that it has any. */
	if (jb_mirror_has(mirror, JB_TRAIT_STRING)) {
		zend_argument_value_error(1, "must not be java.lang.String, which needs its constructor");
		RETURN_THROWS();
	}
	jb_handle *object;
	if (JB_ASK(mirror->vm, allocate, mirror->id, &object)) {
		jb_wrap(&mirror->views[JB_VIEW_INSTANCE], object, return_value);
	}
}

PHP_FUNCTION(jnibridge_cast)
{
	zval *value;
	zend_string *type;

	ZEND_PARSE_PARAMETERS_START(2, 2)
		Z_PARAM_ZVAL(value)
		Z_PARAM_STR(type)
	ZEND_PARSE_PARAMETERS_END();

	jb_cast_create(value, type, return_value);
}

PHP_FUNCTION(jnibridge_to_php)
{
	zval *value;
	bool plain = false;

	ZEND_PARSE_PARAMETERS_START(1, 2)
		Z_PARAM_ZVAL(value)
		Z_PARAM_OPTIONAL
		Z_PARAM_BOOL(plain)
	ZEND_PARSE_PARAMETERS_END();

	jb_copy_value(value, (jb_copying){.style = plain ? JB_COPY_PLAIN : JB_COPY_DATA}, return_value);
}

PHP_FUNCTION(jnibridge_auto_close)
{
	zend_object *owner;
	zval *target;
	zend_string *method = NULL;
	zval *values = NULL;
	uint32_t count = 0;

	ZEND_PARSE_PARAMETERS_START(2, -1)
		Z_PARAM_OBJ(owner)
		Z_PARAM_ZVAL(target)
		Z_PARAM_OPTIONAL
		Z_PARAM_STR(method)
		Z_PARAM_VARIADIC('*', values, count)
	ZEND_PARSE_PARAMETERS_END();

	const jb_wrapper *wrapper = jb_wrapper_in(target);
	if (!wrapper) {
		zend_argument_type_error(
			2, "must be of type JniBridge\\JavaClass|JniBridge\\JavaObject, %s given", zend_zval_type_name(target));
		RETURN_THROWS();
	}
	method = method ? zend_string_copy(method) : zend_string_init(ZEND_STRL("close"), false);
	jb_auto_close_add(owner, wrapper, method, values, count);
	zend_string_release(method);
}

PHP_FUNCTION(jnibridge_instance_of)
{
	zval *value;
	zend_object *class_wrapper;
	zend_string *class_name;

	ZEND_PARSE_PARAMETERS_START(2, 2)
		Z_PARAM_ZVAL(value)
		Z_PARAM_OBJ_OF_CLASS_OR_STR(class_wrapper, jb_java_class_class, class_name)
	ZEND_PARSE_PARAMETERS_END();

	RETURN_BOOL(jb_is_instance(value, class_wrapper, class_name));
}

PHP_FUNCTION(jnibridge_jvm_implement)
{
	zval *types;
	zval *methods;

	ZEND_PARSE_PARAMETERS_START(2, 2)
		Z_PARAM_ZVAL(types)
		Z_PARAM_ARRAY_OR_OBJECT(methods)
	ZEND_PARSE_PARAMETERS_END();

	jb_implement(types, methods, return_value);
}

PHP_FUNCTION(jnibridge_jvm_extend)
{
	zend_object *class_wrapper;
	zend_string *name;
	zval *methods;
	zval *values;
	uint32_t count;

	ZEND_PARSE_PARAMETERS_START(2, -1)
		Z_PARAM_OBJ_OF_CLASS_OR_STR(class_wrapper, jb_java_class_class, name)
		Z_PARAM_ARRAY(methods)
		Z_PARAM_VARIADIC('*', values, count)
	ZEND_PARSE_PARAMETERS_END();

	jb_extend(ZEND_CALL_ARG(execute_data, 1), methods, values, count, return_value);
}
