/* Turns PHP values into Java ones. */

#ifndef JB_BRIDGE_CONVERT_TO_JAVA_H
#define JB_BRIDGE_CONVERT_TO_JAVA_H

#include "bridge/classes/members.h"

/* What must be let go once a converted value has been used. */
typedef enum {
	JB_HOLD_FAILED,
	JB_HOLD_NOTHING, /* a primitive, null, or a wrapper's own reference */
	JB_HOLD_LOCAL,
	JB_HOLD_LENT, /* a byte[] that may borrow the PHP string's bytes */
} jb_hold;

jb_hold jb_to_java_slowly(jb_static_type *type, zval *value, bool wide, jvalue *result);

/* Converts a value that fits the type. With `wide`, an int is boxed as a Long. */
static zend_always_inline jb_hold jb_to_java(jb_static_type *type, zval *value, bool wide, jvalue *result)
{
	if (Z_TYPE_P(value) == IS_LONG ? type->type <= JB_TYPE_LONG
								   : Z_TYPE_P(value) == IS_DOUBLE && type->type == JB_TYPE_DOUBLE) {
		result->j = Z_LVAL_P(value);
		return JB_HOLD_NOTHING;
	}
	return jb_to_java_slowly(type, value, wide, result);
}

/* Checks the fit first; `subject` starts the error's message. */
jb_hold jb_to_java_checked(jb_static_type *type, zval *value, const char *subject, jvalue *result);

static zend_always_inline void jb_hold_release(jb_vm *vm, jb_hold hold, jvalue value)
{
	if (hold == JB_HOLD_LOCAL) {
		(*vm->env)->DeleteLocalRef(vm->env, value.l);
	} else if (hold == JB_HOLD_LENT) {
		vm->runtime->reclaim_bytes(vm->env, value.l);
	}
}

/* Throws unless the string is short enough for Java, and valid UTF-8. */
bool jb_check_text(const zend_string *text, jb_text_survey *survey);

/* Returns a local reference. */
jstring jb_new_string(jb_vm *vm, const zend_string *text);

/* A call's converted arguments. */
typedef struct {
	uint32_t held_count;
	struct {
		uint8_t index;
		uint8_t hold;
	} held[JB_MAX_PARAMETERS];
	jvalue values[JB_MAX_PARAMETERS];
} jb_arguments;

/*
 * Converts values that fit the method's descriptor; with `spread`, the last ones become its array. A collection that is
 * the receiver has a say in how they are boxed.
 */
bool jb_arguments_convert_for(
	jb_arguments *arguments, jb_mirror_member *method, bool spread, jobject receiver, zval *values, uint32_t count);

/* Likewise, where there is no receiver to ask. */
static inline bool jb_arguments_convert(
	jb_arguments *arguments, jb_mirror_member *method, bool spread, zval *values, uint32_t count)
{
	return jb_arguments_convert_for(arguments, method, spread, NULL, values, count);
}

static zend_always_inline void jb_arguments_release(jb_vm *vm, const jb_arguments *arguments)
{
	for (uint32_t i = arguments->held_count; i-- > 0;) {
		jb_hold_release(vm, arguments->held[i].hold, arguments->values[arguments->held[i].index]);
	}
}

#endif
