/* A routine's calls of what the interpreter does not run itself. Each does what a jb_method_runner does. */

#ifndef JB_HOST_BYTECODE_CALLS_OUT_H
#define JB_HOST_BYTECODE_CALLS_OUT_H

#include "host/classes/routine.h"
#include "host/env/env.h"

jb_hosted_value jb_call_out(jb_env *env, jb_method *method, const jb_site *site, const jb_hosted_value *registers);

/* For a method's fast function, while the thread is below its limit for fast calls. */
jb_hosted_value jb_call_native(
	jb_env *env, const jb_method *method, void *function, const jb_site *site, const jb_hosted_value *registers);

#endif
