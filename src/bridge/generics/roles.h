/* Finds the role (see jb_role) of each parameter of a collection's methods. */

#ifndef JB_BRIDGE_GENERICS_ROLES_H
#define JB_BRIDGE_GENERICS_ROLES_H

#include "bridge/generics/typed_views.h"

/*
 * The view of the collection or map that a call acts on: its receiver or, for a static method of java.util.Collections,
 * its first argument. Returns NULL if there is none.
 */
const jb_view *jb_roles_subject(const jb_view *receiver, const jb_mirror_member *method, const zval *values);

/* Fills in a role for each parameter of a method that has a subject. */
void jb_roles_read(const jb_view *subject, const jb_mirror_member *declaration, jb_role *roles);

static zend_always_inline bool jb_role_takes_many(jb_role role)
{
	return role == JB_ROLE_FIND_ALL || role == JB_ROLE_STORE_ALL;
}

static zend_always_inline bool jb_role_finds(jb_role role)
{
	return role == JB_ROLE_FIND || role == JB_ROLE_FIND_OFFSET || role == JB_ROLE_FIND_ALL
		|| role == JB_ROLE_FIND_VALUE;
}

/* Whether only the collection can tell the box, given the type that is declared for what it holds, and may be asked. */
bool jb_role_needs_asking(jb_role role, const jb_view *subject, const jb_generic *held);

/* Whether a string or an int in a role that needs asking might have to be adapted to what the collection holds. */
static zend_always_inline bool jb_role_adapts_scalars(jb_role role, const jb_view *subject)
{
	switch (role) {
		case JB_ROLE_FIND_VALUE:
			return true;
		case JB_ROLE_NONE:
		case JB_ROLE_VALUE:
		case JB_ROLE_REPLACEMENT:
		case JB_ROLE_PRODUCER:
		case JB_ROLE_FALLBACK:
			return false;
		default:
			return jb_view_is_unsettled(subject);
	}
}

#endif
