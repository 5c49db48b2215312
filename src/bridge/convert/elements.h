/*
 * Where no signature gives a collection's element or key type, what it already holds decides. Such an argument is given
 * a role (see jb_role), and the runtime asks the collection as it makes the call.
 */

#ifndef JB_BRIDGE_CONVERT_ELEMENTS_H
#define JB_BRIDGE_CONVERT_ELEMENTS_H

#include "bridge/generics/typed_members.h"
#include "bridge/convert/typed_values.h"
#include "bridge/wrappers/wrappers.h"

/* The collection or map that a value is meant for. */
typedef struct {
	jb_handle *collection; /* or NULL */
	const jb_value *subject; /* the key or map value that the call is about, once it has been converted; else NULL */
} jb_holder;

/* The class of what the collection holds in some role, if that is a box or String; else NULL, throwing nothing. */
jb_mirror *jb_elements_class(jb_vm *vm, jb_handle *collection, jb_role role, const jb_value *subject);

bool jb_parameter_to_java_slowly(const jb_typed_parameter *parameter, jb_static_type *erased, zval *value,
	const jb_holder *holder, const jb_place *place, jb_value *result);

/* Whether a value is a string that cannot be a Character. A Character is one ASCII byte, or at most three others. */
static zend_always_inline bool jb_is_plain_text(const zval *value, jb_role role)
{
	if (Z_TYPE_P(value) != IS_STRING || role >= JB_ROLE_FIND_OFFSET) {
		return false;
	}
	return Z_STRLEN_P(value) > ((unsigned char) Z_STRVAL_P(value)[0] < 0x80 ? 1 : 3);
}

/* Converts a value that fits `erased`: by its declared type, or as the collection would have it. */
static zend_always_inline bool jb_parameter_to_java(const jb_typed_parameter *parameter, jb_static_type *erased,
	zval *value, const jb_holder *holder, const jb_place *place, jb_value *result)
{
	jb_generic *declared = parameter->type;

	if (parameter->role == JB_ROLE_NONE || (!parameter->adapts_scalars && jb_is_plain_text(value, parameter->role))) {
		if (!declared) {
			return jb_to_java(erased, value, false, result);
		}
		if (jb_typed_plainly_fits(declared, value)) {
			return jb_to_java(&declared->type, value, declared->flags & JB_GENERIC_WIDE, result);
		}
	}
	return jb_parameter_to_java_slowly(parameter, erased, value, holder, place, result);
}

/* What is written between a collection's brackets, or assigned to them. */
typedef struct {
	const jb_wrapper *collection;
	jb_generic *declared;
	jb_role role;
} jb_element;

/* Checks and converts any value. */
bool jb_element_to_java(const jb_element *element, zval *value, jb_value *result);

#endif
