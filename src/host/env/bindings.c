#include "host/env/bindings.h"

#include "host/classes/invention.h"
#include "host/env/errors.h"
#include "support/suggestion.h"

static bool offer_methods(jb_class *class, const void *suggestion)
{
	for (const jb_hosted_member *method = class->members; method; method = method->next) {
		if (jb_member_is_method(method)) {
			char *name = jb_format("%s%s", method->name, method->descriptor);
			jb_suggestion_offer((jb_suggestion *) suggestion, name, strlen(name));
			free(name);
		}
	}
	return false;
}

static bool check_bindable(jb_env *env, jb_class *class, const jb_method_name *name)
{
	jb_error error = {0};

	if (name->descriptor[0] == '('
		&& (jb_member_find(class, name->name, name->descriptor, JB_MEMBER_EITHER)
			|| jb_member_inventor(class, name->name, name->descriptor))) {
		return true;
	}
	char *wanted = jb_format("%s%s", name->name, name->descriptor);
	jb_suggestion suggestion = {.wanted = wanted};
	jb_class_search(class, offer_methods, &suggestion);
	jb_fail(&error, JB_ERROR_LINK, "The class %s has no method %s", class->java_name, wanted);
	jb_suggestion_append(&suggestion, &error);
	free(wanted);
	return jb_env_record(env, &error);
}

/* Binding an inherited method overrides it, and so leaves the supertype and its other subtypes alone. */
static jb_method *own_method(jb_class *class, const jb_method_name *name)
{
	jb_method *method = jb_as_method(jb_member_resolve(class, name->name, name->descriptor, JB_MEMBER_EITHER));

	if (method->member.owner == class) {
		return method;
	}
	uint32_t flags = method->member.flags & ~(JB_ACC_NATIVE | JB_ACC_SYNCHRONIZED | JB_ACC_ABSTRACT);
	if (flags & (JB_ACC_STATIC | JB_ACC_PRIVATE)) {
		return method;
	}
	jb_method *override = jb_method_add(class, name->name, name->descriptor, flags);
	override->inherited = method;
	jb_class_generation++;
	return override;
}

bool jb_env_bind(jb_env *env, jb_class *class, const jb_method_name *names, uint32_t count, jb_callback_id callbacks)
{
	jb_env *script = jb_env_script(env);

	if (!script) {
		return jb_env_fail(env, JB_ERROR_JNI, "Methods cannot be bound from a callback on a native thread");
	}
	for (uint32_t i = 0; i < count; i++) {
		if (!check_bindable(env, class, &names[i])) {
			return false;
		}
	}
	jb_env_unbind(script, class);
	for (uint32_t i = 0; i < count; i++) {
		jb_method *method = own_method(class, &names[i]);
		jb_binding *binding = pemalloc(sizeof(*binding), true);
		*binding = (jb_binding){script, class, method, callbacks, i, method->bindings, script->bindings};
		method->bindings = binding;
		method->fast.function = NULL;
		script->bindings = binding;
	}
	return true;
}

void jb_env_unbind(jb_env *env, const jb_class *class)
{
	jb_binding **link = &env->bindings;

	while (*link) {
		jb_binding *binding = *link;
		if (class && binding->class != class) {
			link = &binding->next_of_env;
			continue;
		}
		jb_binding **method_link = &binding->method->bindings;
		while (*method_link != binding) {
			method_link = &(*method_link)->next_of_method;
		}
		*method_link = binding->next_of_method;
		*link = binding->next_of_env;
		pefree(binding, true);
	}
}
