/* Turns a throwable into a JavaException of its own class, or back into the PHP exception that it stands for. */

#ifndef JB_BRIDGE_CONVERT_EXCEPTIONS_H
#define JB_BRIDGE_CONVERT_EXCEPTIONS_H

#include "bridge/wrappers/wrappers.h"

/* See jb_throw_record. */
void jb_exception_throw(jb_vm *vm, const jb_thrown *thrown);

/* The JavaException for a throwable that comes as a value. It borrows the handle. */
bool jb_exception_for(jb_mirror *mirror, jb_handle *throwable, zval *result);

/* Gives a blank JavaException a throwable, which it borrows, with its message and causes. */
bool jb_exception_adopt(zend_object *exception, jb_mirror *mirror, jb_handle *throwable);

/* Reads the message and causes of the throwable that an exception holds. */
bool jb_exception_read(zend_object *exception);

#endif
