/* Java objects written in PHP: matches a script's functions to the methods of interfaces or a superclass. */

#ifndef JB_BRIDGE_UPCALLS_OVERRIDES_H
#define JB_BRIDGE_UPCALLS_OVERRIDES_H

#include "bridge/connection/vm.h"

/*
 * A type is a JavaClass of either runtime, or the name of one of the JVM's. `types` is one or a list of them; `methods`
 * is an array of callables, a PHP object, or one Closure.
 */
void jb_implement(zval *types, zval *methods, zval *result);

void jb_extend(zval *type, zval *methods, zval *values, uint32_t count, zval *result);

#endif
