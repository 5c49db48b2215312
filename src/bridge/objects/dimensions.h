/* `[]` and count() on arrays, collections and maps. */

#ifndef JB_BRIDGE_OBJECTS_DIMENSIONS_H
#define JB_BRIDGE_OBJECTS_DIMENSIONS_H

#include "support/zend.h"

void jb_dimensions_install(zend_object_handlers *handlers);

#endif
