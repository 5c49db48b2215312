#include "bridge/callbacks/proxy_types.h"

#include "bridge/classes/known.h"
#include "bridge/generics/typed_members.h"

static jb_proxy_types *create(const jb_proxy_class *type, jb_generic *instance)
{
	jb_proxy_types *types = jb_arena_allocate(
		&type->mirror->vm->arena, 1, sizeof(jb_proxy_types) + type->methods.count * sizeof(types->items[0]));

	types->instance = instance;
	for (uint32_t i = 0; i < type->methods.count && !EG(exception); i++) {
		types->items[i].method = jb_typed_callback(instance, type->methods.members[i]);
		types->items[i].result = jb_generic_result(instance, type->methods.members[i]);
		types->has_arguments |= types->items[i].method != type->methods.members[i];
		types->has_results |= types->items[i].result != NULL;
	}
	return EG(exception) ? NULL : types;
}

const jb_proxy_types *jb_proxy_types_get(jb_proxy_class *type, jb_generic *instance)
{
	if (type->last_used && type->last_used->instance == instance) {
		return type->last_used;
	}
	const void *key[] = {type, instance};
	HashTable *table = jb_known_table(type->mirror->vm, JB_TABLE_PROXY_TYPES);
	jb_proxy_types *types = zend_hash_str_find_ptr(table, (const char *) key, sizeof(key));

	if (!types) {
		types = create(type, instance);
		if (types) {
			zend_hash_str_update_ptr(table, (const char *) key, sizeof(key), types);
		}
	}
	type->last_used = types;
	return types;
}

bool jb_proxy_declare_arguments(jb_proxy_class *type, jb_handle *proxy, jb_generic *declared)
{
	const jb_proxy_types *types = declared->guides_scalars ? jb_proxy_types_get(type, declared) : NULL;
	jb_callbacks *callbacks = types && types->has_arguments ? jb_proxy_callbacks_of(type, proxy) : NULL;

	for (uint32_t i = 0; callbacks && i < callbacks->count; i++) {
		if (types->items[i].method != type->methods.members[i]) {
			callbacks->items[i].method = types->items[i].method;
		}
	}
	return !EG(exception);
}

static bool declare_results(jb_proxy_class *type, jb_handle *proxy, jb_generic *declared)
{
	const jb_proxy_types *types = jb_proxy_types_get(type, declared);
	jb_callbacks *callbacks = types && types->has_results ? jb_proxy_callbacks_of(type, proxy) : NULL;

	for (uint32_t i = 0; callbacks && i < callbacks->count; i++) {
		jb_generic *result = types->items[i].result;
		/* Whoever was promised a particular type may still hold the proxy. */
		bool says_less = jb_generic_is_open(result) && !jb_generic_is_open(jb_generic_of(callbacks->items[i].result));
		if (result && !says_less && jb_generic_is_open(type->own->items[i].result)) {
			callbacks->items[i].result = jb_generic_erasure(result);
			type->has_told_results = true;
		}
	}
	return !EG(exception);
}

bool jb_proxy_declare_types(jb_proxy_class *type, jb_handle *proxy, jb_generic *declared)
{
	return declare_results(type, proxy, declared) && jb_proxy_declare_arguments(type, proxy, declared);
}

bool jb_proxy_declare(const jb_wrapper *wrapper, jb_generic *declared)
{
	jb_proxy_class *type = jb_wrapper_is_class(wrapper) ? NULL : wrapper->view->mirror->proxy;

	return !type || jb_proxy_declare_types(type, wrapper->handle, declared);
}
