/* PHP functions that are bound to a class's methods. A binding is one script's, and ends with its request. */

#ifndef JB_HOST_ENV_BINDINGS_H
#define JB_HOST_ENV_BINDINGS_H

#include "host/env/env.h"

struct jb_binding {
	jb_env *env;
	const jb_class *class; /* what it was bound on */
	jb_method *method;
	jb_callback_id callbacks;
	uint32_t index;
	jb_binding *next_of_method;
	jb_binding *next_of_env;
};

/* A native thread belongs to no request, and takes the newest binding of any. */
static zend_always_inline const jb_binding *jb_binding_of(const jb_env *env, const jb_method *method)
{
	const jb_binding *binding = method->bindings;

	while (binding && binding->env != env && env->is_script) {
		binding = binding->next_of_method;
	}
	return binding;
}

/* jb_provider's bind(). */
bool jb_env_bind(jb_env *env, jb_class *class, const jb_method_name *names, uint32_t count, jb_callback_id callbacks);

/* Removes a thread's bindings of one class or, for NULL, of all. */
void jb_env_unbind(jb_env *env, const jb_class *class);

#endif
