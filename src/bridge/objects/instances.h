/* Java's `instanceof`, for a class that is computed. */

#ifndef JB_BRIDGE_OBJECTS_INSTANCES_H
#define JB_BRIDGE_OBJECTS_INSTANCES_H

#include "support/zend.h"

/* The class is a JavaClass, a PHP class's name, or a Java name in the value's own runtime. Check for an exception. */
bool jb_is_instance(const zval *value, zend_object *class_wrapper, zend_string *class_name);

#endif
