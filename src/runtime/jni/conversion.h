/* Turns the contract's values into JNI's, and back. */

#ifndef JB_RUNTIME_JNI_CONVERSION_H
#define JB_RUNTIME_JNI_CONVERSION_H

#include "runtime/jni/frame.h"
#include "runtime/jni/types.h"

bool jb_jni_make_object(jb_jni_frame *frame, const jb_value *value, jvalue *result);

/* Converts a value for a place of this type. It takes at most one place in the frame, and heeds no role. */
static zend_always_inline bool jb_jni_from_value(
	jb_jni_frame *frame, jb_type type, const jb_value *value, jvalue *result)
{
	if (type != JB_TYPE_OBJECT) {
		*result = value->primitive;
		return true;
	}
	if (value->kind == JB_VALUE_OBJECT) {
		result->l = JB_REFERENCE_OF(value->object);
		return true;
	}
	return jb_jni_make_object(frame, value, result);
}

/* Converts an object, which may be null. If it `is_taken`, its local reference is deleted. */
bool jb_jni_object_to_value(
	jb_connection *connection, jb_jni_type *type, jobject object, bool is_taken, jb_want want, jb_value *result);

/* Converts what JNI has just put in `result->primitive`, and deletes the local reference, if it is one. */
static zend_always_inline bool jb_jni_take_value(
	jb_connection *connection, jb_jni_type *type, jb_want want, jb_value *result)
{
	result->kind = type->type;
	return type->type != JB_TYPE_OBJECT
		|| jb_jni_object_to_value(connection, type, result->primitive.l, true, want, result);
}

/* For a value that has come out, when the operation fails after all. */
void jb_jni_drop_value(jb_connection *connection, const jb_value *value);

#endif
