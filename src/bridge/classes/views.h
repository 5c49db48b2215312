/*
 * Which members a name reaches through a view of a class. As from JNI, all are reachable, unless the runtime guards
 * access: then only those that Java code in another package could use.
 */

#ifndef JB_BRIDGE_CLASSES_VIEWS_H
#define JB_BRIDGE_CLASSES_VIEWS_H

#include "bridge/classes/members.h"

/*
 * Lists the methods that `name` or `name(descriptor)` reaches, without those that are overridden. On a class, `new`
 * means its constructors. The list may be empty.
 */
bool jb_view_methods(jb_view *view, const zend_string *written, jb_member_list *methods);

/* Returns NULL, throwing nothing, if the name reaches no field. */
jb_mirror_member *jb_view_field(jb_view *view, const zend_string *name);

/* Lists the instance fields. */
bool jb_view_fields(jb_view *view, jb_member_list *fields);

/* Throws a LinkError that says why a name reaches nothing, or which name was probably meant. */
ZEND_COLD void jb_view_throw_missing(jb_view *view, const zend_string *written, bool is_method);

#endif
