/* Deep copies of Java data, as jnibridge_to_php() makes them. Both functions leave `result` null if they fail. */

#ifndef JB_BRIDGE_COPIES_H
#define JB_BRIDGE_COPIES_H

#include "bridge/mirror.h"

/* `depth` counts the containers around the value. */
bool jb_copy_value(zval *value, uint32_t depth, zval *result);

/* Borrows `object`, which may be null. */
bool jb_copy_object(jb_static_type *type, jobject object, uint32_t depth, zval *result);

#endif
