/* JavaException, the PHP exception that holds the wrapper of a throwable. */

#ifndef JB_BRIDGE_WRAPPERS_JAVA_EXCEPTION_H
#define JB_BRIDGE_WRAPPERS_JAVA_EXCEPTION_H

#include "bridge/wrappers/wrappers.h"

/* Filled by jb_handlers_register(). */
extern zend_class_entry *jb_java_exception_class;

/* The place of `throwable` or `javaClass`. */
zval *jb_java_exception_property(zend_object *exception, const char *name);

/* Returns NULL, throwing nothing, unless this is a JavaException that holds a throwable. */
jb_wrapper *jb_throwable_of(zend_object *exception);

#endif
