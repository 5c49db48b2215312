/* Calls from Java or native code into PHP. */

#ifndef JB_BRIDGE_UPCALLS_H
#define JB_BRIDGE_UPCALLS_H

#include "bridge/callbacks.h"

extern const jb_runtime_client jb_upcall_client;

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

#endif
