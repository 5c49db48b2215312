/* Runs a method, whatever implements it: a PHP function, a built-in, or native code. The lock is released meanwhile. */

#ifndef JB_HOST_CALLS_RUN_H
#define JB_HOST_CALLS_RUN_H

#include "host/env/env.h"

/*
 * Runs exactly this method, in a frame of its own. The arguments' references are the caller's, and it owns a count of
 * the result. After a failure an exception is pending, and the result is zero.
 */
jb_value jb_method_run(jb_env *env, jb_method *method, jb_object *self, const jvalue *arguments);

/* Runs `self`'s own version of a method that it is known to have, and that takes nothing. Likewise. */
jb_value jb_method_run_named(jb_env *env, jb_object *self, const char *name, const char *descriptor);

/* Where a call began, in its thread's local references. */
typedef struct {
	jb_frame frame;
	uint32_t top;
} jb_caller;

/* Deletes the local references of a call that has returned `result`, and gives a count of that if it is an object. */
jb_value jb_leave_frame(jb_env *env, const jb_caller *caller, jb_type type, jvalue result);

/*
 * JNI's Call and NewObject functions, under the given name. It takes the lock. `type` is the result that the caller
 * expects. `class` is NULL for a virtual call, and `object` for a static or constructor call.
 */
jvalue jb_call_by_id(JNIEnv *jni, const char *name, jb_call_kind kind, jb_type type, jobject object, jclass class,
	jmethodID id, const jvalue *arguments);

/* Reads a method's arguments; nothing for a bad ID, which jb_call_by_id() reports. Needs no lock. */
void jb_read_arguments(jmethodID id, va_list list, jvalue *arguments);

#endif
