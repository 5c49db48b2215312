/* Turns PHP values into Java ones of a generic type. */

#ifndef JB_BRIDGE_CONVERT_TYPED_VALUES_H
#define JB_BRIDGE_CONVERT_TYPED_VALUES_H

#include "bridge/convert/refusals.h"
#include "bridge/convert/to_java.h"
#include "bridge/generics/supertypes.h"

/* Where a value is going. An error starts with `what`, and then names the member or the container, if there is one. */
typedef struct {
	const char *what;
	const jb_mirror_member *member;
	const jb_generic *container;
} jb_place;

/*
 * Checks and converts a value. `erased` is the type to use if `declared` is unknown, or is a preference that the value
 * does not meet.
 */
bool jb_typed_to_java(
	jb_generic *declared, jb_static_type *erased, zval *value, bool wide, const jb_place *place, jb_value *result);

/* Converts an array that fits `type`, the class to make. `declared` may be NULL. */
bool jb_typed_array_to_java(jb_generic *declared, jb_static_type *type, const zval *array, jb_value *result);

/* Tells the commonest fits at once. */
static zend_always_inline bool jb_typed_plainly_fits(const jb_generic *declared, const zval *value)
{
	switch (Z_TYPE_P(value)) {
		case IS_LONG:
			return declared->boxed == JB_TYPE_INT ? jb_is_int_sized(Z_LVAL_P(value))
												  : declared->boxed == JB_TYPE_LONG || declared->is_open;
		case IS_DOUBLE:
			return declared->boxed == JB_TYPE_DOUBLE || declared->is_open;
		case IS_STRING:
			return declared->type.form != JB_FORM_OTHER;
		default:
			return false;
	}
}

/* If the value is not of the type, sets `fits` to false where that is only a preference, and else throws. */
bool jb_typed_check(jb_generic *declared, zval *value, const jb_place *place, bool *fits);

/* Whether passing a wrapper of this view as `declared` needs no check beyond the view. */
bool jb_typed_takes_view(jb_generic *declared, const jb_view *view);

/* PHP makes an int of the key '2024', so where keys are declared to be text, an int stands for its digits. */
bool jb_typed_key_is_text(const jb_generic *declared);

/* Like jb_typed_to_java(), for the key of a map. */
bool jb_typed_key_to_java(
	jb_generic *declared, jb_static_type *erased, zval *key, const jb_place *place, jb_value *result);

#endif
