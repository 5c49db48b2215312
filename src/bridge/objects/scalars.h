/* A wrapper as one of PHP's scalars: `(string)`, `(int)`, `(float)` and `(bool)`, and the operators that would cast. */

#ifndef JB_BRIDGE_OBJECTS_SCALARS_H
#define JB_BRIDGE_OBJECTS_SCALARS_H

#include "support/zend.h"

void jb_scalars_install(zend_object_handlers *handlers);

#endif
