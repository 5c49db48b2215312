/* Failures crossing the bridge: Java's throwables into PHP as JavaException, and PHP's exceptions into Java. */

#ifndef JB_BRIDGE_CONVERT_EXCEPTIONS_H
#define JB_BRIDGE_CONVERT_EXCEPTIONS_H

#include "bridge/classes/known.h"

void jb_exceptions_register(zend_class_entry *java_exception);

/*
 * Turns a runtime's failure into PHP's: first an interruption, which may bail out, then a recorded error, then the
 * pending throwable. Always returns false.
 */
ZEND_COLD bool jb_raise(jb_vm *vm);

/* Likewise, where there may be no failure at all. Returns whether there was one. */
bool jb_raise_if_failed(jb_vm *vm);

/* Forgets a recorded error and the pending throwable. An interruption still takes effect. */
void jb_discard_failure(jb_vm *vm);

/*
 * Takes PHP's current exception, and returns a local reference to the throwable that stands for it. Returns NULL, with
 * an exception still current, for one that must interrupt the script instead.
 */
jthrowable jb_exception_take_for_java(jb_vm *vm);

/* Runs `work` with PHP's current exception, if any, put aside. One that `work` throws gets it as its previous. */
void jb_run_beside_exception(void (*work)(void *context), void *context);

/* Makes a throwable with a (String, Throwable) constructor. `message` need not be valid UTF-8. */
jthrowable jb_throwable_new(
	jb_vm *vm, jb_known_method constructor, const char *message, size_t length, jthrowable cause);

#endif
