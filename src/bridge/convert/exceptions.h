/* Turns an exception's record into a JavaException, or back into the PHP exception that it stands for. */

#ifndef JB_BRIDGE_CONVERT_EXCEPTIONS_H
#define JB_BRIDGE_CONVERT_EXCEPTIONS_H

#include "bridge/connection/vm.h"

/* See jb_throw_record. */
void jb_exception_throw(jb_vm *vm, const jb_thrown *thrown);

/* Gives a new JavaException its throwable's wrapper, and the message and causes in that throwable's record. */
void jb_exception_fill(zend_object *exception, zval *throwable, const jb_thrown *thrown);

#endif
