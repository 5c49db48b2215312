#include "bridge/objects/scalars.h"

#include "bridge/convert/arrays.h"
#include "bridge/classes/known.h"
#include "bridge/objects/numbers.h"
#include "bridge/wrappers/to_php.h"

static const char *name_of(const jb_wrapper *wrapper)
{
	return jb_wrapper_is_class(wrapper) ? ZSTR_VAL(wrapper->std.ce->name) : wrapper->view->mirror->display_name;
}

static bool to_string(jb_wrapper *wrapper, zval *result)
{
	jb_mirror *mirror = wrapper->view->mirror;
	jb_value text;

	if (jb_wrapper_is_class(wrapper)) {
		ZVAL_STRING(result, mirror->display_name);
		return true;
	}
	if (!jb_vm_attach(mirror->vm)) {
		return false;
	}
	if (jb_array_holds_bytes(mirror)) {
		return jb_array_slice(wrapper, 0, jb_array_length(wrapper), result);
	}
	if (!jb_known_call(mirror->vm, JB_METHOD_TO_STRING, wrapper->handle, NULL, JB_WANT_VALUE, &text)) {
		return false;
	}
	ZVAL_STR(result, text.kind == JB_VALUE_TEXT ? text.text : ZSTR_KNOWN(ZEND_STR_NULL_LOWERCASE));
	return true;
}

static bool require_number(const jb_wrapper *wrapper, int type)
{
	if (!jb_wrapper_has(wrapper, JB_TRAIT_NUMBER)) {
		return jb_throw(
			JB_ERROR_TYPE, "%s cannot be cast to %s: it is no Number", name_of(wrapper), zend_get_type_by_const(type));
	}
	return jb_vm_attach(wrapper->view->vm);
}

/* A float would quietly lose a big number's digits. */
static void refuse_arithmetic(const jb_wrapper *wrapper)
{
	jb_throw(JB_ERROR_TYPE, "PHP's arithmetic does not work on %s%s", name_of(wrapper),
		jb_wrapper_has(wrapper, JB_TRAIT_NUMBER) ? ": call its methods, or cast it with (int) or (float)" : "");
}

/* Like any object it is true, so that `if ($amount)` tests for null; but a Boolean is what it holds. */
static void to_bool(const jb_wrapper *wrapper, zval *result)
{
	jb_mirror *mirror = wrapper->view->mirror;
	jb_value held = {.primitive.z = JNI_TRUE};

	if (mirror->boxed == JB_TYPE_BOOLEAN && !jb_wrapper_is_class(wrapper) && jb_vm_attach(mirror->vm)) {
		jb_unbox(mirror->vm, wrapper->handle, &held);
	}
	ZVAL_BOOL(result, held.primitive.z);
}

/* A number that cannot be had still succeeds, with the exception: the engine would add a warning to a failure. */
static bool cast(jb_wrapper *wrapper, int type, zval *result)
{
	switch (type) {
		case IS_STRING:
			return to_string(wrapper, result);
		case _IS_BOOL:
			to_bool(wrapper, result);
			return true;
		case IS_LONG:
			ZVAL_LONG(result, 0);
			if (!EG(exception) && require_number(wrapper, type)) {
				jb_number_to_long(wrapper, &Z_LVAL_P(result));
			}
			return true;
		case IS_DOUBLE:
			ZVAL_DOUBLE(result, 0);
			if (!EG(exception) && require_number(wrapper, type)) {
				jb_number_to_double(wrapper, &Z_DVAL_P(result));
			}
			return true;
		case _IS_NUMBER:
			ZVAL_LONG(result, 0);
			if (!EG(exception)) {
				refuse_arithmetic(wrapper);
			}
			return true;
		default:
			return false;
	}
}

static zend_result cast_object(zend_object *object, zval *result, int type)
{
	jb_held_operands held;

	jb_operands_hold(&held, object, NULL, NULL);
	bool converted = cast(held.wrapper, type, result);
	jb_operands_release(&held);
	return converted ? SUCCESS : FAILURE;
}

/* Without this, `%` and the bitwise operators would cast to int. */
static zend_result do_operation(uint8_t opcode, zval *result, zval *left, zval *right)
{
	if (opcode == ZEND_CONCAT || opcode == ZEND_BOOL_NOT || opcode == ZEND_BOOL_XOR) {
		return FAILURE;
	}
	refuse_arithmetic(jb_wrapper_in(left) ? jb_wrapper_in(left) : jb_wrapper_in(right));
	if (result != left && !(Z_ISREF_P(result) && Z_REFVAL_P(result) == left)) {
		ZVAL_UNDEF(result);
	}
	return SUCCESS;
}

void jb_scalars_install(zend_object_handlers *handlers)
{
	handlers->cast_object = cast_object;
	handlers->do_operation = do_operation;
}
