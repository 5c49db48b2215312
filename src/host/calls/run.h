/* Runs a method, whatever implements it: a PHP function, a built-in, or native code. The lock is released meanwhile. */

#ifndef JB_HOST_CALLS_RUN_H
#define JB_HOST_CALLS_RUN_H

#include "host/env/references.h"

/* Calls may nest this deep before the stack is measured. */
#define JB_SHALLOW_DEPTH 4

/*
 * Runs exactly this method. The arguments' references are the caller's, and it owns a count of the result. After a
 * failure an exception is pending, and the result is zero.
 */
jb_hosted_value jb_method_run(jb_env *env, jb_method *method, jb_object *self, const jvalue *arguments);

/* Runs `self`'s own version of a method that it is known to have, and that takes nothing. Likewise. */
jb_hosted_value jb_method_run_named(jb_env *env, jb_object *self, const char *name, const char *descriptor);

/* Calls a method's native code in the current frame. `first` is the env or, for JNI_OnLoad, the JavaVM. */
jvalue jb_run_native(jb_env *env, const jb_method *method, void *first, jobject receiver, const jvalue *arguments);

/* Where a call began, in its thread's local references. */
typedef struct {
	jb_frame frame;
	uint32_t top;
} jb_caller;

/* Deletes the local references of a call that has returned `result`, and gives a count of that if it is an object. */
static zend_always_inline jb_hosted_value jb_leave_frame(
	jb_env *env, const jb_caller *caller, jb_type type, jvalue result)
{
	jb_hosted_value value = JB_NOTHING;

	if (!env->pending && type == JB_TYPE_OBJECT) {
		env->function = "Returning";
		jb_resolve(env, result.l, "the result", &value.object);
		jb_retain(value.object);
	} else if (!env->pending && type != JB_TYPE_VOID) {
		value.primitive = type == JB_TYPE_BOOLEAN ? jb_widen(type, result) : result;
	}
	jb_locals_drop(env, caller->top);
	env->frame = caller->frame;
	return value;
}

#endif
