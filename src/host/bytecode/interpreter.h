/*
 * Runs bytecode. It holds the host's lock, and lets other threads have it at a loop and while other code runs. A call
 * from one routine to another takes no room on the C stack.
 */

#ifndef JB_HOST_BYTECODE_INTERPRETER_H
#define JB_HOST_BYTECODE_INTERPRETER_H

#include "host/classes/routine.h"
#include "host/env/env.h"

/*
 * Runs exactly this method, with no exception pending. The receiver, which is the class for a static method, and the
 * arguments are borrowed, and integers fill their values. The caller owns a count of the result. After a failure an
 * exception is pending, and the result is zero.
 */
typedef jb_hosted_value jb_method_runner(
	jb_env *env, jb_method *method, jb_object *self, const jb_hosted_value *arguments);

/* For a method that has bytecode, whatever else it has. */
jb_method_runner jb_interpret;

/* For any method, whatever implements it. That takes the folders above this one, so the host sets it as it starts. */
extern jb_method_runner *jb_any_method;

#endif
