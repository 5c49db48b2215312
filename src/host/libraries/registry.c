#include "host/libraries/registry.h"

#include "host/libraries/library.h"
#include "java/text/mangle.h"
#include "support/shared_library.h"

void jb_registry_set(jb_method *method, void *function, jb_library *library, const char *symbol)
{
	if (method->native.function && method->native.library && !method->native.symbol) {
		method->native.library->registered--;
	}
	if (function && library && !symbol) {
		library->registered++;
	}
	method->fast.function = NULL;
	method->native.function = function;
	method->native.symbol = symbol;
	/* Code that is still running after its method was unregistered keeps its library. */
	if (function) {
		method->native.library = library;
	}
}

static void bind_symbol(jb_method *method, jb_library *library, const smart_string *symbol)
{
	void *function = jb_shared_library_symbol(library->shared_library, symbol->c);

	if (function) {
		jb_registry_set(method, function, library, jb_arena_copy(&jb_permanent, symbol->c, symbol->len));
	}
}

static bool resolve_symbol(jb_method *method, const char *descriptor)
{
	smart_string symbol = {0};
	jb_library *library;

	jb_mangle(&symbol, method->member.owner->name, method->member.name, descriptor);
	for (uint32_t i = 0; !method->native.function && (library = jb_library_at(i)); i++) {
		bind_symbol(method, library, &symbol);
	}
	/* JNI_OnLoad may use a class whose initialiser calls the library. */
	if (!method->native.function && jb_library_newest() && jb_library_newest()->is_loading) {
		bind_symbol(method, jb_library_newest(), &symbol);
	}
	smart_string_free_ex(&symbol, true);
	return method->native.function != NULL;
}

static bool may_be_native(const jb_method *method)
{
	return (method->member.flags & JB_ACC_NATIVE)
		|| (method->member.owner->origin == JB_ORIGIN_STAND_IN && method->member.name[0] != '<');
}

bool jb_registry_resolve(jb_method *method)
{
	return method->native.function
		|| (may_be_native(method)
			&& (resolve_symbol(method, NULL) || resolve_symbol(method, method->member.descriptor)));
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
				jb_registry_set(method, NULL, NULL, NULL);
			}
		}
	}
}
