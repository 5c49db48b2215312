/* The callback handlers that run a PHP Closure: they convert its arguments and its result. */

#ifndef JB_BRIDGE_UPCALLS_CLOSURES_H
#define JB_BRIDGE_UPCALLS_CLOSURES_H

#include "bridge/callbacks/callbacks.h"
#include "zend_closures.h"

/* Handlers whose target is a Closure. It is given the method's arguments alone, */
void jb_upcall_plain(const jb_callback *callback, jobject receiver, const jvalue *arguments, jvalue *result);

/* or after the receiver or class, */
void jb_upcall_with_receiver(const jb_callback *callback, jobject receiver, const jvalue *arguments, jvalue *result);

/* or after a `$self` that reaches protected members. */
void jb_upcall_with_self(const jb_callback *callback, jobject receiver, const jvalue *arguments, jvalue *result);

/* The handler of an abstract method that the script left out. */
void jb_upcall_omitted(const jb_callback *callback, jobject receiver, const jvalue *arguments, jvalue *result);

/* Makes a Closure of any callable. `subject` starts the error's message. */
bool jb_closure_from(zval *callable, const char *subject, zval *closure);

static zend_always_inline bool jb_is_closure(const zval *value)
{
	return Z_TYPE_P(value) == IS_OBJECT && Z_OBJCE_P(value) == zend_ce_closure;
}

#endif
