/* JavaException, the PHP exception that holds the wrapper of a throwable. */

#ifndef JB_BRIDGE_WRAPPERS_JAVA_EXCEPTION_H
#define JB_BRIDGE_WRAPPERS_JAVA_EXCEPTION_H

#include "bridge/wrappers/wrappers.h"

/* Filled by jb_handlers_register(). The second are for a throwable that has come as a value, and not been thrown. */
extern zend_object_handlers jb_exception_handlers;
extern zend_object_handlers jb_returned_exception_handlers;

void jb_java_exception_startup(void);

/* Whether the exception's properties are still free for jb_java_exception_hold(). */
bool jb_java_exception_is_blank(zend_object *exception);

/* Sets `throwable` and `javaClass`. It borrows the wrapper. */
void jb_java_exception_hold(zend_object *exception, jb_wrapper *throwable);

/* Notes that a callback has thrown this exception into Java, from where it may soon come back. */
void jb_java_exception_note_thrown(zend_object *exception);

/* Likewise for one among the arguments of a call, which may be about to make it a cause. */
void jb_java_exception_note_among(const zval *values, uint32_t count);

/* The exception that PHP has for a throwable already, borrowed. Returns NULL, throwing nothing, if there is none. */
zend_object *jb_java_exception_find(const jb_mirror *mirror, jb_handle *throwable);

#endif
