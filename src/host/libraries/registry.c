#include "host/libraries/registry.h"

#include "host/calls/native_call.h"
#include "host/classes/invention.h"
#include "host/env/exceptions.h"
#include "host/env/references.h"
#include "host/libraries/library.h"
#include "java/text/mangle.h"
#include "support/shared_library.h"
#include "support/suggestion.h"

/* `symbol` is NULL for a registration. */
static void set_function(jb_method *method, void *function, jb_library *library, const char *symbol)
{
	if (method->native.function && method->native.library && !method->native.symbol) {
		method->native.library->registered--;
	}
	if (function && library && !symbol) {
		library->registered++;
	}
	if (function && !method->prototype) {
		method->prototype = jb_prototype_make(method);
	}
	method->fast.function = NULL;
	method->native.function = function;
	method->native.symbol = symbol;
	/* Code that is still running after its method was unregistered keeps its library. */
	if (function) {
		method->native.library = library;
	}
}

static bool resolve_symbol(jb_method *method, const char *descriptor)
{
	smart_string symbol = {0};
	jb_library *library;

	jb_mangle(&symbol, method->member.owner->name, method->member.name, descriptor);
	smart_string_0(&symbol);
	for (uint32_t i = 0; !method->native.function && (library = jb_library_at(i)); i++) {
		void *function = jb_shared_library_symbol(library->handle, symbol.c);
		if (function) {
			set_function(method, function, library, jb_arena_copy(&jb_permanent, symbol.c, symbol.len));
		}
	}
	smart_string_free_ex(&symbol, true);
	return method->native.function != NULL;
}

static bool may_be_native(const jb_method *method)
{
	return (method->member.flags & JB_ACC_NATIVE) || (method->member.owner->origin == JB_ORIGIN_STAND_IN && method->member.name[0] != '<');
}

bool jb_registry_resolve(jb_method *method)
{
	return method->native.function
		|| (may_be_native(method) && (resolve_symbol(method, NULL) || resolve_symbol(method, method->member.descriptor)));
}

bool jb_registry_link(jb_env *env, jb_method *method)
{
	jb_error error = {0};

	if (!jb_registry_resolve(method)) {
		return false;
	}
	if (method->native.library && !jb_library_is_usable(method->native.library, &error)) {
		return jb_env_record(env, &error);
	}
	if (!method->bindings && !(method->member.flags & JB_ACC_SYNCHRONIZED)) {
		method->fast.function = method->native.function;
	}
	return true;
}

void jb_registry_report_unbound(jb_env *env, const jb_method *method)
{
	jb_error error = {0};

	jb_fail(&error, JB_ERROR_LINK, JB_METHOD_FORMAT " has no implementation: ", JB_METHOD_PARTS(method));
	if (method->member.flags & JB_ACC_NATIVE) {
		smart_string symbol = {0};
		jb_mangle(&symbol, method->member.owner->name, method->member.name, NULL);
		jb_error_append(&error, "no loaded library registers it or exports %.*s", (int) symbol.len, symbol.c);
		smart_string_free_ex(&symbol, true);
	} else {
		jb_error_append(&error, "the host runs no bytecode");
	}
	jb_error_append(&error, ". Supply one with jnibridge_register_natives('%s', ['%s%s' => function ($self",
		method->member.owner->java_name, method->member.name, method->member.descriptor);
	for (uint32_t i = 1; i <= method->parameter_count; i++) {
		jb_error_append(&error, ", $argument%u", i);
	}
	jb_error_append(&error, ") { ... }])");
	if (method->is_constructor) {
		jb_error_append(&error, ", or make the object without a constructor, with jnibridge_alloc()");
	}
	jb_env_record(env, &error);
}

void jb_registry_withdraw(const jb_library *library, bool unregister)
{
	const jb_class *class;

	for (jb_class_id id = 1; (class = jb_class_at(id)); id++) {
		for (jb_hosted_member *member = class->members; member; member = member->next) {
			jb_method *method = jb_as_method(member);
			if (!method || method->native.library != library) {
				continue;
			}
			method->fast.function = NULL;
			if (unregister) {
				set_function(method, NULL, NULL, NULL);
			}
		}
	}
}

static bool register_native(jb_env *env, jb_class *class, const JNINativeMethod *entry)
{
	if (!entry->name || !entry->signature) {
		return jb_misuse(env, entry->name ? "a descriptor is null" : "a name is null");
	}
	bool is_open = class->origin == JB_ORIGIN_STAND_IN || class->origin == JB_ORIGIN_JDK;
	jb_method *method = NULL;

	if (jb_method_descriptor_is_valid(entry->signature, strlen(entry->signature)) && entry->name[0] != '<') {
		method =
			jb_as_method((is_open ? jb_member_declared : jb_member_find)(class, entry->name, entry->signature, JB_MEMBER_EITHER));
		if (!method && is_open && entry->name[0]) {
			method = jb_method_add(class, entry->name, entry->signature, JB_ACC_PUBLIC | JB_MEMBER_EITHER);
		}
	}
	while (method && method->inherited) {
		method = method->inherited;
	}
	if (method && is_open && !(method->member.flags & JB_ACC_NATIVE) && !method->builtin) {
		method->member.flags |= JB_ACC_NATIVE;
		jb_class_generation++;
	}
	if (!method || !(method->member.flags & JB_ACC_NATIVE)) {
		return jb_env_throw(env, "java/lang/NoSuchMethodError", "%s.%s%s%s", class->java_name, entry->name,
			entry->signature, method ? " is not declared as native" : "");
	}
	set_function(method, entry->fnPtr, jb_env_library(env), NULL);
	return true;
}

jint jb_register_natives(jb_env *env, jclass reference, const JNINativeMethod *methods, jint count)
{
	jb_class *class = jb_require_class(env, reference);

	if (!class) {
		return JNI_ERR;
	}
	if (count < 0 || (count > 0 && !methods)) {
		jb_misuse(env, count < 0 ? "the count is negative" : "the methods are null");
		return JNI_ERR;
	}
	for (jint i = 0; i < count; i++) {
		if (!register_native(env, class, &methods[i])) {
			return JNI_ERR;
		}
	}
	return JNI_OK;
}

jint jb_unregister_natives(jb_env *env, jclass reference)
{
	const jb_class *class = jb_require_class(env, reference);

	if (!class) {
		return JNI_ERR;
	}
	for (jb_hosted_member *member = class->members; member; member = member->next) {
		if (jb_member_is_method(member)) {
			set_function(jb_as_method(member), NULL, NULL, NULL);
		}
	}
	return JNI_OK;
}

static bool offer_methods(jb_class *class, const void *suggestion)
{
	for (const jb_hosted_member *method = class->members; method; method = method->next) {
		if (jb_member_is_method(method)) {
			jb_error name = {0};
			jb_fail(&name, JB_ERROR_LINK, "%s%s", method->name, method->descriptor);
			jb_suggestion_offer((jb_suggestion *) suggestion, name.message, strlen(name.message));
			jb_error_clear(&name);
		}
	}
	return false;
}

static bool check_bindable(jb_env *env, jb_class *class, const jb_method_name *name)
{
	jb_error wanted = {0};
	jb_error error = {0};

	if (name->descriptor[0] == '('
		&& (jb_member_find(class, name->name, name->descriptor, JB_MEMBER_EITHER)
			|| jb_member_inventor(class, name->name, name->descriptor))) {
		return true;
	}
	jb_fail(&wanted, JB_ERROR_LINK, "%s%s", name->name, name->descriptor);
	jb_suggestion suggestion = {.wanted = wanted.message};
	jb_class_search(class, offer_methods, &suggestion);
	jb_fail(&error, JB_ERROR_LINK, "The class %s has no method %s", class->java_name, wanted.message);
	jb_suggestion_append(&suggestion, &error);
	jb_error_clear(&wanted);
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

bool jb_registry_bind(
	jb_env *env, jb_class *class, const jb_method_name *names, uint32_t count, jb_callback_handle handle)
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
	jb_registry_unbind(script, class);
	for (uint32_t i = 0; i < count; i++) {
		jb_method *method = own_method(class, &names[i]);
		jb_binding *binding = pemalloc(sizeof(*binding), true);
		*binding = (jb_binding){script, class, method, handle, i, method->bindings, script->bindings};
		method->bindings = binding;
		method->fast.function = NULL;
		script->bindings = binding;
	}
	return true;
}

void jb_registry_unbind(jb_env *env, const jb_class *class)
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
