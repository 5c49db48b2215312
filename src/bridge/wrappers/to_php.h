/* Turns the values that come from a runtime into PHP's: scalars, strings and wrappers. */

#ifndef JB_BRIDGE_WRAPPERS_TO_PHP_H
#define JB_BRIDGE_WRAPPERS_TO_PHP_H

#include "bridge/classes/known.h"
#include "bridge/wrappers/wrappers.h"

/* Half a surrogate pair becomes U+FFFD. */
zend_string *jb_units_to_php(const jchar *units, size_t count);

static zend_always_inline void jb_primitive_to_php(jb_type type, jvalue value, zval *result)
{
	switch (type) {
		case JB_TYPE_BOOLEAN:
			ZVAL_BOOL(result, value.z);
			break;
		case JB_TYPE_BYTE:
			ZVAL_LONG(result, (zend_long) value.b); /* NOLINT(bugprone-signed-char-misuse): a byte is signed */
			break;
		case JB_TYPE_CHAR:
			ZVAL_STR(result, jb_units_to_php((const jchar[]){value.c}, 1));
			break;
		case JB_TYPE_SHORT:
			ZVAL_LONG(result, value.s);
			break;
		case JB_TYPE_INT:
			ZVAL_LONG(result, value.i);
			break;
		case JB_TYPE_LONG:
			ZVAL_LONG(result, value.j);
			break;
		case JB_TYPE_FLOAT:
			ZVAL_DOUBLE(result, value.f);
			break;
		case JB_TYPE_DOUBLE:
			ZVAL_DOUBLE(result, value.d);
			break;
		default:
			ZVAL_NULL(result);
	}
}

/* Takes over a value that has come from the runtime. These functions leave `result` null if they fail. */
static zend_always_inline bool jb_value_to_php(jb_vm *vm, const jb_value *value, zval *result)
{
	if (EXPECTED(value->kind == JB_TYPE_INT)) {
		ZVAL_LONG(result, value->primitive.i);
	} else if (value->kind == JB_VALUE_OBJECT) {
		return jb_wrap_value(vm, value, result);
	} else if (value->kind == JB_VALUE_TEXT) {
		ZVAL_STR(result, value->text);
	} else {
		jb_primitive_to_php(value->kind, value->primitive, result);
	}
	return true;
}

/* Borrows a String or a box, and gives its text or primitive. */
static inline bool jb_unbox(jb_vm *vm, jb_handle *object, jb_value *result)
{
	const jb_value boxed = jb_object_value(object);

	return JB_ASK(vm, convert, &boxed, JB_WANT_VALUE, result);
}

/* Calls a known method, and converts its result. */
bool jb_known_to_php(jb_vm *vm, jb_known_method method, jb_handle *receiver, const jb_value *arguments, zval *result);

#endif
