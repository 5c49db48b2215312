#include "bridge/callbacks/throwables.h"

#include "bridge/callbacks/callbacks.h"
#include "bridge/classes/names.h"
#include "bridge/wrappers/java_exception.h"

#include "zend_exceptions.h"

jb_handle *jb_throwable_new(
	jb_vm *vm, jb_known_method constructor, const char *message, size_t length, jb_handle *cause)
{
	const jb_value arguments[] = {JB_TEXT_VALUE(jb_utf8_string(message, length, false)), jb_object_value(cause)};
	jb_handle *throwable = jb_known_handle(vm, constructor, NULL, arguments);

	zend_string_release(arguments[0].text);
	return throwable;
}

static zval *base_property(zend_object *exception, zend_known_string_id name, zval *scratch)
{
	zval *value = zend_read_property_ex(zend_get_exception_base(exception), exception, ZSTR_KNOWN(name), true, scratch);

	ZVAL_DEREF(value);
	return value;
}

static jb_handle *new_runtime_exception(jb_vm *vm, zend_object *exception, jb_handle *cause)
{
	zval scratch;
	const zval *message = base_property(exception, ZEND_STR_MESSAGE, &scratch);
	bool has_message = Z_TYPE_P(message) == IS_STRING && Z_STRLEN_P(message) > 0;
	zend_string *text = zend_strpprintf(
		0, "%s%s%s", ZSTR_VAL(exception->ce->name), has_message ? ": " : "", has_message ? Z_STRVAL_P(message) : "");
	jb_handle *throwable = jb_throwable_new(vm, JB_METHOD_NEW_RUNTIME_EXCEPTION, ZSTR_VAL(text), ZSTR_LEN(text), cause);

	zend_string_release(text);
	if (throwable) {
		jb_callbacks_keep_exception(vm, throwable, exception);
	}
	return throwable;
}

static jb_handle *to_throwable(jb_vm *vm, zend_object *exception, uint32_t depth)
{
	const jb_wrapper *wrapper = jb_throwable_of(exception);
	jb_handle *cause = NULL;
	zval scratch;

	if (wrapper && wrapper->view->vm == vm && jb_wrapper_has(wrapper, JB_TRAIT_THROWABLE)) {
		jb_java_exception_note_thrown(exception);
		return jb_handle_retain(wrapper->handle);
	}
	const zval *previous = base_property(exception, ZEND_STR_PREVIOUS, &scratch);
	if (Z_TYPE_P(previous) == IS_OBJECT && depth < JB_MAX_CAUSES) {
		cause = to_throwable(vm, Z_OBJ_P(previous), depth + 1);
	}
	jb_handle *throwable = EG(exception) ? NULL : new_runtime_exception(vm, exception, cause);
	jb_handle_release(vm, cause);
	return throwable;
}

jb_handle *jb_exception_to_java(jb_vm *vm, zend_object *exception)
{
	return to_throwable(vm, exception, 0);
}

jb_handle *jb_exception_take_for_java(jb_vm *vm)
{
	zend_object *exception = EG(exception);

	if (zend_is_unwind_exit(exception) || zend_is_graceful_exit(exception)
		|| instanceof_function(exception->ce, jb_jni_error_ce)) {
		return NULL;
	}
	EG(exception) = NULL;
	jb_handle *throwable = to_throwable(vm, exception, 0);
	if (throwable) {
		OBJ_RELEASE(exception);
	} else {
		/* Java cannot be told, so the script is interrupted with the exception itself. */
		zend_throw_exception_internal(exception);
	}
	return throwable;
}
