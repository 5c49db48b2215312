/* Turns PHP's values into those that go to a runtime. Each owns its string or handle: see jb_values_release(). */

#ifndef JB_BRIDGE_CONVERT_TO_JAVA_H
#define JB_BRIDGE_CONVERT_TO_JAVA_H

#include "bridge/classes/members.h"
#include "bridge/generics/generics.h"

bool jb_to_java_slowly(jb_static_type *type, zval *value, bool wide, jb_value *result);

/* Converts a value that fits the type. With `wide`, an int is boxed as a Long. */
static zend_always_inline bool jb_to_java(jb_static_type *type, zval *value, bool wide, jb_value *result)
{
	if (Z_TYPE_P(value) == IS_LONG ? type->type <= JB_TYPE_LONG
								   : Z_TYPE_P(value) == IS_DOUBLE && type->type == JB_TYPE_DOUBLE) {
		*result = (jb_value){.primitive.j = Z_LVAL_P(value), .kind = type->type};
		return true;
	}
	return jb_to_java_slowly(type, value, wide, result);
}

/* Converts an object that fits the type, and is no wrapper or TypedValue. `declared` may be NULL. */
bool jb_php_object_to_java(jb_generic *declared, jb_static_type *type, zval *object, jb_value *result);

/* Checks the fit first; `subject` starts the error's message. */
bool jb_to_java_checked(jb_static_type *type, zval *value, const char *subject, jb_value *result);

/* Takes over a handle that has just been made, or NULL if that failed. */
static zend_always_inline bool jb_made(jb_handle *object, jb_value *result)
{
	*result = jb_object_value(object);
	return object != NULL;
}

#endif
