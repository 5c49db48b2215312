/*
 * For `$map['n']++`, `$map['a'][] = 1` and `&$list[0]`, the engine asks for an element's address, which a Java element
 * lacks. Given a copy, it would change that and carry on. So these either take effect or throw.
 */

#ifndef JB_BRIDGE_OBJECTS_IN_PLACE_H
#define JB_BRIDGE_OBJECTS_IN_PLACE_H

#include "support/zend.h"

/* The read_dimension handler, for BP_VAR_W, BP_VAR_RW and BP_VAR_UNSET. */
zval *jb_read_in_place(zend_object *object, zval *offset, int type, zval *result);

#endif
