/* The properties of an heir or a JavaException: those that PHP declares, then Java's fields, then what PHP makes of it.
 */

#ifndef JB_BRIDGE_OBJECTS_MIXED_PROPERTIES_H
#define JB_BRIDGE_OBJECTS_MIXED_PROPERTIES_H

#include "support/zend.h"

void jb_mixed_properties_install(zend_object_handlers *handlers);

#endif
