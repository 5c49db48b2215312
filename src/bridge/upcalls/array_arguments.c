#include "bridge/upcalls/array_arguments.h"

#include "bridge/convert/arrays.h"

#include "zend_closures.h"

/* With a class among its types, the parameter is taken to be ready for the array itself. */
static bool takes_only_scalars(const zend_function *function, uint32_t index)
{
	bool has_parameter = index < function->common.num_args || (function->common.fn_flags & ZEND_ACC_VARIADIC);

	if (function->type != ZEND_USER_FUNCTION || !has_parameter) {
		return false;
	}
	zend_type type = function->common.arg_info[MIN(index, function->common.num_args)].type;
	return !ZEND_TYPE_IS_COMPLEX(type)
		&& (ZEND_TYPE_PURE_MASK(type) & (MAY_BE_STRING | MAY_BE_OBJECT)) == MAY_BE_STRING;
}

bool jb_array_argument_check(const jb_callback *callback, uint32_t index, const zval *array)
{
	const jb_mirror *type = jb_wrapper_in(array)->view->mirror;
	bool is_closure = callback->kind >= JB_CALLBACK_PLAIN;
	const zend_function *function =
		is_closure ? zend_get_closure_method_def(Z_OBJ(callback->target)) : callback->function;
	bool is_forwarded = !is_closure && function == Z_OBJCE(callback->target)->__call;

	if (jb_array_holds_bytes(type) || !function || is_forwarded || !takes_only_scalars(function, index)) {
		return true;
	}
	zend_string *name = jb_member_display_name(callback->method);
	jb_throw(JB_ERROR_TYPE, "%s passes %s, which is no string: declare argument #%u as a JavaArray%s", ZSTR_VAL(name),
		type->display_name, index + 1,
		type->element->type == JB_TYPE_CHAR ? ", and read it with String_::valueOf($characters, $start, $length)" : "");
	zend_string_release(name);
	return false;
}

bool jb_array_argument_spread(const zval *values, uint32_t count, zval *list)
{
	jb_wrapper *last = jb_wrapper_in(&values[count - 1]);
	jsize length = last ? jb_array_length(last) : 0;
	zval value;

	array_init_size(list, count + length);
	for (uint32_t i = 0; i < count - (last != NULL); i++) {
		ZVAL_COPY(&value, &values[i]);
		zend_hash_next_index_insert_new(Z_ARR_P(list), &value);
	}
	for (jsize i = 0; i < length && jb_array_get(last, i, &value); i++) {
		zend_hash_next_index_insert_new(Z_ARR_P(list), &value);
	}
	return !EG(exception);
}
