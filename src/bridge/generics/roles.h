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

/* Whether only the collection can tell the box, given the type that is declared for what it holds, and may be asked. */
bool jb_role_needs_asking(jb_role role, const jb_view *subject, const jb_generic *held);

#endif
