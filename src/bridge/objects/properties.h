/* Java's fields as the wrappers' properties. */

#ifndef JB_BRIDGE_OBJECTS_PROPERTIES_H
#define JB_BRIDGE_OBJECTS_PROPERTIES_H

#include "bridge/classes/members.h"
#include "bridge/wrappers/wrappers.h"

void jb_properties_install(zend_object_handlers *handlers);

/* Check for an exception. */
bool jb_property_exists(jb_view *view, zend_string *name);

/* The wrapper's connection must be attached. */
bool jb_property_read(const jb_wrapper *wrapper, jb_mirror_member *field, zval *result);

#endif
