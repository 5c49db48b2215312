/*
 * A typed member is a copy of a method or field that also knows what its signature comes to for one view of a class.
 * Overloads are chosen by descriptor alone, and the member is typed afterwards. One whose signature adds nothing is
 * left as it is, and so costs nothing.
 */

#ifndef JB_BRIDGE_GENERICS_TYPED_MEMBERS_H
#define JB_BRIDGE_GENERICS_TYPED_MEMBERS_H

#include "bridge/generics/roles.h"
#include "bridge/wrappers/to_php.h"

typedef struct jb_typed_parameter {
	jb_generic *type;
	jb_role role; /* JB_ROLE_NONE unless the collection is to be asked */
	bool is_key; /* of a map */
	bool adapts_scalars; /* see jb_role_adapts_scalars() */
} jb_typed_parameter;

/* The method, typed for a call whose values fit it. */
jb_mirror_member *jb_typed_method(
	const jb_view *view, jb_mirror_member *method, bool spread, const zval *values, uint32_t count);

/* A typed field has one parameter, for the values that are written to it. */
jb_mirror_member *jb_typed_field(const jb_view *view, jb_mirror_member *field);

/* A method of `instance`, which may be NULL, typed for the arguments that Java passes to a callback. */
jb_mirror_member *jb_typed_callback(jb_generic *instance, jb_mirror_member *method);

/* Takes over a method's result or a field's value, and converts it with what its signature says. */
static zend_always_inline void jb_member_value_to_php(
	const jb_mirror_member *member, const jb_value *value, zval *result)
{
	jb_value_to_php(member->type.vm, value, result);
	if (value->kind == JB_VALUE_OBJECT) {
		jb_view_declare(member->typed_result, result);
	}
}

#endif
