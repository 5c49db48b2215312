/* Java objects written in PHP: matches a script's functions to the methods of interfaces or a superclass. */

#ifndef JB_BRIDGE_UPCALLS_OVERRIDES_H
#define JB_BRIDGE_UPCALLS_OVERRIDES_H

#include "bridge/connection/vm.h"

/* `names` is a string or a list of them; `methods` is an array of callables, a PHP object, or one Closure. */
void jb_implement(jb_vm *vm, zval *names, zval *methods, zval *result);

void jb_extend(jb_vm *vm, zend_string *name, zval *methods, zval *values, uint32_t count, zval *result);

#endif
