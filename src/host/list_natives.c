/* jb_provider's natives(): the native methods that classes declare, and the exported symbols that none does. */

#include "host/classes/loader.h"
#include "host/env/bindings.h"
#include "host/env/env.h"
#include "host/env/errors.h"
#include "host/host.h"
#include "host/libraries/library.h"
#include "host/libraries/registry.h"
#include "java/text/mangle.h"

typedef struct row {
	jb_native native;
	struct row *next;
} row;

/* Rows are gathered first, since a visitor builds PHP values and so may jump. */
typedef struct {
	jb_env *env;
	jb_arena arena;
	row *first;
	row **end;
	HashTable claimed_symbols;
} listing;

static void add_row(listing *list, jb_native native)
{
	row *added = JB_ARENA_NEW(&list->arena, row, 1);

	added->native = native;
	*list->end = added;
	list->end = &added->next;
}

static void claim_symbol(listing *list, const jb_method *method, const char *descriptor)
{
	smart_string symbol = {0};

	jb_mangle(&symbol, method->member.owner->name, method->member.name, descriptor);
	zend_hash_str_add_empty_element(&list->claimed_symbols, symbol.c, symbol.len);
	smart_string_free_ex(&symbol, true);
}

static void list_method(listing *list, jb_method *method)
{
	bool is_bound_to_php = jb_binding_of(list->env, method) != NULL;
	bool has_code = jb_registry_resolve(method);
	jb_native native = {method->member.owner->name, method->member.name, method->member.descriptor,
		method->member.flags, JB_BINDING_UNBOUND, NULL, NULL};

	if (has_code) {
		claim_symbol(list, method, NULL);
		claim_symbol(list, method, method->member.descriptor);
	}
	if (is_bound_to_php) {
		native.binding = JB_BINDING_PHP;
	} else if (has_code) {
		native.binding = method->native.symbol ? JB_BINDING_STATIC : JB_BINDING_DYNAMIC;
		native.library = method->native.library ? method->native.library->name : NULL;
		native.symbol = method->native.symbol;
	} else if (!(method->member.flags & JB_ACC_NATIVE)) {
		return;
	}
	add_row(list, native);
}

static void list_class(listing *list, const jb_class *class)
{
	for (jb_hosted_member *member = class->members; member; member = member->next) {
		if (jb_member_is_method(member)) {
			list_method(list, jb_as_method(member));
		}
	}
}

static void list_exports(listing *list, const jb_library *library, const jb_class *class)
{
	for (const jb_export *export = library->exports; export; export = export->next) {
		size_t length = strlen(export->symbol);
		jb_demangled parts;
		if (zend_hash_str_exists(&list->claimed_symbols, export->symbol, length)
			|| !jb_demangle(export->symbol, length, &list->arena, &parts)
			|| (class && strcmp(parts.class_name, class->name) != 0)) {
			continue;
		}
		add_row(list,
			(jb_native){parts.class_name, parts.method, NULL, JB_ACC_NATIVE | JB_MEMBER_EITHER, JB_BINDING_STATIC,
				library->name, export->symbol});
	}
}

static bool load_if_native(void *error, const char *name, size_t length)
{
	jb_arena arena = {0};
	const jb_class_definition *definition =
		jb_class_named(name) ? NULL : jb_classpath_define(&jb_host_classpath, name, &arena, error);
	bool has_natives = false;

	for (uint32_t i = 0; definition && i < definition->method_count; i++) {
		has_natives |= (definition->methods[i].flags & JB_ACC_NATIVE) != 0;
	}
	jb_arena_free(&arena);
	if (has_natives) {
		jb_class_load(name, false, error);
	}
	return ((jb_error *) error)->kind == JB_ERROR_NONE;
}

static bool load_classes_with_natives(jb_env *env)
{
	static uint32_t entries_read;
	jb_error error = {0};

	if (entries_read < jb_host_classpath.count) {
		jb_classpath_visit(&jb_host_classpath, load_if_native, &error);
	}
	if (error.kind) {
		return jb_env_record(env, &error);
	}
	entries_read = jb_host_classpath.count;
	return true;
}

bool jb_host_natives(JNIEnv *jni, jb_class_id only, jb_native_visitor visit, void *context)
{
	listing list = {.env = jb_env_of(jni), .end = &list.first};
	const jb_library *library;

	jb_lock();
	const jb_class *class = jb_class_at(only);
	if (!class && !load_classes_with_natives(list.env)) {
		jb_unlock();
		return false;
	}
	zend_hash_init(&list.claimed_symbols, 0, NULL, NULL, true);
	if (class) {
		list_class(&list, class);
	}
	for (jb_class_id id = 1; !class && jb_class_at(id); id++) {
		list_class(&list, jb_class_at(id));
	}
	for (uint32_t i = 0; (library = jb_library_at(i)); i++) {
		list_exports(&list, library, class);
	}
	zend_hash_destroy(&list.claimed_symbols);

	jb_unlock();
	for (const row *next = list.first; next; next = next->next) {
		visit(context, &next->native);
	}
	jb_arena_free(&list.arena);
	return true;
}
