/* What a collection's methods do with their parameters, which decides how an int or a short string is boxed. */

#ifndef JB_BRIDGE_GENERICS_ROLES_H
#define JB_BRIDGE_GENERICS_ROLES_H

#include "bridge/generics/typed_views.h"

/* An "entry" is a collection's element or a map's key. Elements.java has the same numbers. */
typedef enum {
	JB_ROLE_NONE,
	JB_ROLE_FIND, /* an entry to look for */
	JB_ROLE_STORE, /* an entry that may be new */
	JB_ROLE_FIND_ALL,
	JB_ROLE_STORE_ALL,
	JB_ROLE_FIND_VALUE, /* under the call's key, if it has one */
	JB_ROLE_VALUE, /* the new value of the call's key */
	JB_ROLE_FIND_OFFSET, /* a key between brackets that is a number as text */
	JB_ROLE_STORE_OFFSET,
	JB_ROLE_PRODUCER, /* a function whose results become elements or values */
	JB_ROLE_FALLBACK, /* what comes back if nothing is found */
	JB_ROLE_REPLACEMENT, /* for the value that was just looked for */
} jb_role;

/*
 * The view of the collection or map that a call acts on: its receiver or, for a static method of java.util.Collections,
 * its first argument. Returns NULL if there is none.
 */
const jb_view *jb_roles_subject(const jb_view *receiver, const jb_mirror_member *method, const zval *values);

/* Fills in a role for each parameter of a method that has a subject. */
void jb_roles_read(const jb_view *subject, const jb_mirror_member *declaration, jb_role *roles);

/* Whether only the collection can tell the box, given the type that is declared for what it holds, and may be asked. */
bool jb_role_needs_asking(jb_role role, const jb_view *subject, const jb_generic *held);

#endif
