/*
 * Where no signature gives a collection's element or key type, what it already holds decides. The Java class Elements
 * looks, and makes the box in the same call, which takes the place of the one to valueOf().
 */

#ifndef JB_BRIDGE_ELEMENTS_H
#define JB_BRIDGE_ELEMENTS_H

#include "bridge/known.h"
#include "bridge/typed_members.h"
#include "bridge/typed_values.h"

/* The collection or map that a value is meant for. */
typedef struct {
	jobject collection; /* or NULL */
	jobject key; /* that the call is about, once it has been converted; else NULL */
} jb_holder;

/* The class of what the collection holds in some role, if that is a box or String; else NULL, throwing nothing. */
jb_mirror *jb_elements_class(jb_vm *vm, jobject collection, jb_role role, jobject key);

jb_hold jb_parameter_to_java_slowly(const jb_typed_parameter *parameter, jb_static_type *erased, zval *value,
	const jb_holder *holder, const jb_place *place, jvalue *result);

/* Converts a value that fits `erased`: by its declared type, or as the collection would have it. */
static zend_always_inline jb_hold jb_parameter_to_java(const jb_typed_parameter *parameter, jb_static_type *erased,
	zval *value, const jb_holder *holder, const jb_place *place, jvalue *result)
{
	/* No Character takes more than three bytes. */
	bool is_plain_text = Z_TYPE_P(value) == IS_STRING && Z_STRLEN_P(value) > 3 && parameter->role < JB_ROLE_FIND_OFFSET;

	if (!parameter->type && (parameter->role == JB_ROLE_NONE || is_plain_text)) {
		return jb_to_java(erased, value, false, result);
	}
	return jb_parameter_to_java_slowly(parameter, erased, value, holder, place, result);
}

/* Likewise for any value, where the descriptor's type is Object. `subject` starts an error's message. */
static zend_always_inline jb_hold jb_element_to_java(jb_vm *vm, const jb_typed_parameter *parameter, zval *value,
	const jb_holder *holder, const char *subject, jvalue *result)
{
	const jb_place place = {subject, NULL, NULL};

	return jb_parameter_to_java_slowly(parameter, jb_known_object_type(vm), value, holder, &place, result);
}

#endif
