#include "bridge/callbacks/closure_proxies.h"

#include "bridge/callbacks/proxy_types.h"
#include "bridge/classes/known.h"
#include "bridge/generics/supertypes.h"

/* Above every class id, and below the bits that mark other keys than a closure's. */
#define FIRST_KIND (1U << 29)

static jb_proxy_class *create_functional(jb_mirror *interface_type)
{
	jb_mirror *mirrors[] = {jb_known_mirror(interface_type->vm, JB_KNOWN_OBJECT), interface_type};
	jb_lineage supertypes = {mirrors, JB_COUNT(mirrors)};
	jb_member_list methods = {0};
	jb_proxy_class *type = NULL;

	if (mirrors[0] && jb_members_overridable(&supertypes, JB_ACC_ABSTRACT, &methods)) {
		type = jb_proxy_class_get(&supertypes, &methods);
	}
	jb_member_list_free(&methods);
	return type;
}

static void tell_result(jb_proxy_class *type, jb_callbacks *callbacks, jb_generic *result)
{
	type->has_told_results = true;
	for (uint32_t i = 0; i < callbacks->count; i++) {
		callbacks->items[i].result = jb_generic_erasure(result);
	}
}

/*
 * Whether a closure's proxy can also serve where `wanted` is its result. Where only one of the two uses declares a
 * type, that becomes a preference. Being wide suits only the use that asked for it.
 */
static bool share(jb_proxy_class *type, jb_handle *proxy, jb_generic *wanted)
{
	jb_callbacks *callbacks =
		type->has_told_results || wanted != type->own->items[0].result ? jb_proxy_callbacks_of(type, proxy) : NULL;
	jb_generic *given = callbacks ? jb_generic_of(callbacks->items[0].result) : wanted;

	if (given == wanted) {
		return true;
	}
	if (jb_generic_is_wide(given) || jb_generic_is_wide(wanted)) {
		return false;
	}
	if (given && wanted && jb_generic_loosen(given) != jb_generic_loosen(wanted)) {
		return false;
	}
	tell_result(type, callbacks, jb_generic_loosen(given ? given : wanted));
	return true;
}

/* Numbers the pairs of a proxy class and a result, for the further proxies of a closure. */
static uint32_t kind_of(const jb_proxy_class *type, const jb_generic *result)
{
	const void *key[] = {type, result};
	HashTable *kinds = jb_known_table(type->mirror->vm, JB_TABLE_PROXY_KINDS);
	zval *kind = zend_hash_str_find(kinds, (const char *) key, sizeof(key));
	zval next;

	if (!kind) {
		ZVAL_LONG(&next, FIRST_KIND + zend_hash_num_elements(kinds));
		kind = zend_hash_str_add_new(kinds, (const char *) key, sizeof(key), &next);
	}
	return (uint32_t) Z_LVAL_P(kind);
}

static zend_ulong key_of(uint32_t kind, const zval *closure)
{
	return (zend_ulong) kind << 32 | Z_OBJ_HANDLE_P(closure);
}

static jb_handle *wrap_closure(jb_proxy_class *type, zval *closure, jb_generic *result, zend_ulong key)
{
	jb_callbacks *callbacks = jb_proxy_callbacks(type);

	for (uint32_t i = 0; i < callbacks->count; i++) {
		callbacks->items[i].kind = JB_CALLBACK_PLAIN;
		ZVAL_COPY(&callbacks->items[i].target, closure);
	}
	if (result != type->own->items[0].result) {
		tell_result(type, callbacks, result);
	}
	return jb_proxy_new(type, callbacks, NULL, NULL, key);
}

/* A type is of use only if each of the method's descriptors can return it. */
static jb_generic *usable_result(const jb_proxy_class *type, jb_generic *result)
{
	for (uint32_t i = 0; result && i < type->methods.count; i++) {
		jb_static_type *erased = &type->methods.members[i]->type;
		result = erased->form == JB_FORM_OBJECT ? result : jb_generic_refining(result, erased);
	}
	return result ? result : type->own->items[0].result;
}

jb_handle *jb_proxy_for_closure(jb_mirror *interface_type, zval *closure, jb_generic *result)
{
	jb_vm *vm = interface_type->vm;
	zend_ulong key = key_of(interface_type->id, closure);

	if (!interface_type->closure_proxy) {
		interface_type->closure_proxy = create_functional(interface_type);
	}
	jb_proxy_class *type = interface_type->closure_proxy;
	if (!type) {
		return NULL;
	}
	result = usable_result(type, result);
	jb_handle *proxy =
		type->has_further_proxies ? jb_callbacks_find_owner(vm, key_of(kind_of(type, result), closure)) : NULL;
	if (proxy) {
		return proxy;
	}
	proxy = jb_callbacks_find_owner(vm, key);
	if (proxy && share(type, proxy, result)) {
		return proxy;
	}
	if (proxy) {
		jb_handle_release(vm, proxy);
		type->has_further_proxies = true;
		key = key_of(kind_of(type, result), closure);
	}
	return wrap_closure(type, closure, result, key);
}

jb_handle *jb_proxy_for_declared_closure(jb_mirror *interface_type, zval *closure, jb_generic *declared)
{
	jb_handle *proxy = jb_proxy_for_closure(interface_type, closure, jb_generic_closure_result(declared));

	if (proxy && !jb_proxy_declare_arguments(interface_type->closure_proxy, proxy, declared)) {
		jb_handle_release(interface_type->vm, proxy);
		return NULL;
	}
	return proxy;
}
