/* Turns a PHP exception into a throwable: the one that a JavaException holds, or else a RuntimeException. */

#ifndef JB_BRIDGE_CALLBACKS_THROWABLES_H
#define JB_BRIDGE_CALLBACKS_THROWABLES_H

#include "bridge/classes/known.h"

jb_handle *jb_exception_to_java(jb_vm *vm, zend_object *exception);

/* Takes PHP's current exception. For one that must interrupt the script, returns NULL and leaves one current. */
jb_handle *jb_exception_take_for_java(jb_vm *vm);

/* The constructor takes a message, which need not be valid UTF-8, and perhaps a cause, which may be NULL. */
jb_handle *jb_throwable_new(
	jb_vm *vm, jb_known_method constructor, const char *message, size_t length, jb_handle *cause);

#endif
