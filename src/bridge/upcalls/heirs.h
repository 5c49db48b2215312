/*
 * Joins Java objects to the PHP objects that are more than plain wrappers: heirs, exceptions, and those that Java knows
 * through a proxy.
 */

#ifndef JB_BRIDGE_UPCALLS_HEIRS_H
#define JB_BRIDGE_UPCALLS_HEIRS_H

#include "bridge/wrappers/wrappers.h"

/* `parent::__construct()`: makes the Java object for an instance of a PHP subclass of `superclass`. */
void jb_heir_construct(zend_object *heir, jb_mirror *superclass, zval *values, uint32_t count);

/* See jb_wrap_counterpart. */
bool jb_counterpart_of(jb_view *view, jb_handle *handle, zval *result);

#endif
