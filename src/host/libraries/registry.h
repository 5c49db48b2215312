/*
 * Which code a method runs. A PHP binding comes first; it belongs to one PHP thread, and ends with its request. Below
 * that is the native code, which lasts for the process: what was registered last, or else an exported symbol.
 */

#ifndef JB_HOST_LIBRARIES_REGISTRY_H
#define JB_HOST_LIBRARIES_REGISTRY_H

#include "host/env/env.h"

struct jb_binding {
	jb_env *env;
	const jb_class *class; /* what it was bound on */
	jb_method *method;
	jb_callback_handle handle;
	uint32_t index;
	jb_binding *next_of_method;
	jb_binding *next_of_env;
};

/* A native thread belongs to no request, and takes the newest binding of any. */
static zend_always_inline const jb_binding *jb_registry_binding(const jb_env *env, const jb_method *method)
{
	const jb_binding *binding = method->bindings;

	while (binding && binding->env != env && env->is_script) {
		binding = binding->next_of_method;
	}
	return binding;
}

/* Sets a method's `function` from the exported symbols, if it has none. Returns whether it has one. */
bool jb_registry_resolve(jb_method *method);

/* Readies a method's native code. Returns false if there is none, or with a failure if its library is refused. */
bool jb_registry_link(jb_env *env, jb_method *method);

/* Records that a method has no implementation, and how to supply one. */
ZEND_COLD void jb_registry_report_unbound(jb_env *env, const jb_method *method);

/* Makes every call of a library's methods ask the registry again; with `unregister`, unbinds them too. */
void jb_registry_withdraw(const jb_library *library, bool unregister);

bool jb_registry_bind(
	jb_env *env, jb_class *class, const jb_method_name *names, uint32_t count, jb_callback_handle handle);

/* Removes a thread's bindings of one class or, for NULL, of all. */
void jb_registry_unbind(jb_env *env, const jb_class *class);

/* jb_runtime's natives(). `class` may be NULL. The lock is released for the visits. */
bool jb_registry_list(jb_env *env, jb_class *class, jb_native_visitor visit, void *context);

jint jb_register_natives(jb_env *env, jclass reference, const JNINativeMethod *methods, jint count);
jint jb_unregister_natives(jb_env *env, jclass reference);

#endif
