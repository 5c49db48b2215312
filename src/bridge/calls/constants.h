/* The values of the constants of Java's PHP classes. See php_classes/blueprints.h for when they are read. */

#ifndef JB_BRIDGE_CALLS_CONSTANTS_H
#define JB_BRIDGE_CALLS_CONSTANTS_H

#include "bridge/classes/members.h"

/* Reads a static field. It leaves `result` as it is if it fails. */
void jb_constant_read(jb_mirror_member *field, zval *result);

/* Whether the method changes final fields of its class, as System.setOut() does. */
bool jb_method_changes_constants(const jb_mirror_member *method);

/* Reads again those of a class's own constants that the request has read. */
void jb_constants_refresh(jb_mirror *mirror);

#endif
