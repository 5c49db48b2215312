/* The call of a built-in, which may count on its receiver and arguments being of the types that it declares. */

#ifndef JB_HOST_CALLS_BUILTIN_CALL_H
#define JB_HOST_CALLS_BUILTIN_CALL_H

#include "host/env/env.h"

struct jb_builtin_call {
	jb_env *env;
	jb_method *method;
	jb_object *self; /* the class, for a static method */
	const jb_hosted_value *arguments; /* each null or of its parameter's type */
};

/* Runs the method's built-in, or else its fallback. With neither, throws for the lack of an implementation. */
jb_hosted_value jb_builtin_run(jb_env *env, jb_method *method, jb_object *self, const jb_hosted_value *arguments);

#endif
