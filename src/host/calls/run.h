/* Runs a method, whatever implements it: a PHP function, a built-in, bytecode or native code. */

#ifndef JB_HOST_CALLS_RUN_H
#define JB_HOST_CALLS_RUN_H

#include "host/bytecode/interpreter.h"
#include "host/env/references.h"

/* Calls may nest this deep before the stack is measured. */
#define JB_SHALLOW_DEPTH 4

jb_method_runner jb_method_call;

/* Likewise for a method that is known to exist: `self`'s own version, or a static one, whose class is initialised. */
jb_hosted_value jb_method_call_named(
	jb_env *env, jb_object *self, const char *name, const char *descriptor, const jb_hosted_value *arguments);
jb_hosted_value jb_method_call_static(
	jb_env *env, jb_class *class, const char *name, const char *descriptor, const jb_hosted_value *arguments);

/* Likewise for JNI's functions, whose arguments are references. It reports what the host lacks as an error. */
jb_hosted_value jb_method_run(jb_env *env, jb_method *method, jb_object *self, const jvalue *arguments);

/* Initialises a class for one of those functions, and reports likewise. */
bool jb_class_prepare(jb_env *env, jb_class *class);

/* Calls a method's native code in the current frame. `first` is the env or, for JNI_OnLoad, the JavaVM. */
jvalue jb_run_native(jb_env *env, const jb_method *method, void *first, jobject receiver, const jvalue *arguments);

#endif
