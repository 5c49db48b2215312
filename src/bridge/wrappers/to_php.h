/* Turns Java values into PHP ones: primitives, boxes and strings into scalars, and other objects into wrappers. */

#ifndef JB_BRIDGE_WRAPPERS_TO_PHP_H
#define JB_BRIDGE_WRAPPERS_TO_PHP_H

#include "bridge/classes/known.h"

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

/* Borrows `object`, which may be null. These functions leave `result` null if they fail. */
bool jb_object_to_php(jb_static_type *type, jobject object, zval *result);

/* Likewise, for an object whose class is known. */
bool jb_instance_to_php(jb_mirror *mirror, jobject object, zval *result);

/* Deletes the local reference, if the value is one. */
static zend_always_inline bool jb_result_to_php(jb_static_type *type, jvalue value, zval *result)
{
	if (EXPECTED(type->type != JB_TYPE_OBJECT)) {
		jb_primitive_to_php(type->type, value, result);
		return true;
	}
	bool converted = jb_object_to_php(type, value.l, result);
	jb_vm_delete_local(type->vm, value.l);
	return converted;
}

/* Calls a known method that returns an object, and converts that. */
bool jb_known_to_php(jb_vm *vm, jb_known_method method, jobject receiver, const jvalue *arguments, zval *result);

/* Reads a local reference to a String, and deletes it. Null reads as `if_null`. */
zend_string *jb_take_string(jb_vm *vm, jstring local, const char *if_null);

#endif
