#include "bridge/proxies.h"

#include "bridge/exceptions.h"
#include "bridge/invoke.h"
#include "bridge/closures.h"
#include "bridge/supertypes.h"

/* Both runtimes give a proxy class this field. */
#define HANDLE_FIELD "php$handle"

/* Above every class id. */
#define FIRST_KIND (1U << 31)

static jb_class_id generate(jb_vm *vm, const jb_lineage *supertypes, const jb_member_list *methods)
{
	jb_class_id *ids = safe_emalloc(supertypes->count, sizeof(*ids), 0);
	jb_method_name *names = safe_emalloc(methods->count, sizeof(*names), 0);

	for (uint32_t i = 0; i < supertypes->count; i++) {
		ids[i] = supertypes->mirrors[i]->id;
	}
	for (uint32_t i = 0; i < methods->count; i++) {
		names[i] = (jb_method_name){methods->members[i]->name, methods->members[i]->descriptor};
	}
	jb_class_id id = vm->runtime->subclass(vm->env, ids, supertypes->count, names, methods->count);
	efree(names);
	efree(ids);
	return id;
}

static jb_proxy_class *create(jb_vm *vm, const jb_lineage *supertypes, const jb_member_list *methods)
{
	jb_mirror *mirror = jb_mirror_get(vm, generate(vm, supertypes, methods));

	if (!mirror) {
		return NULL;
	}
	jb_proxy_class *type = JB_ARENA_NEW(&vm->arena, jb_proxy_class, 1);
	type->mirror = mirror;
	type->methods.members = JB_ARENA_NEW(&vm->arena, jb_mirror_member *, methods->count);
	type->methods.count = methods->count;
	type->results = JB_ARENA_NEW(&vm->arena, jb_generic *, methods->count);
	type->declared_results = JB_ARENA_NEW(&vm->arena, jb_generic *, methods->count);
	for (uint32_t i = 0; i < methods->count; i++) {
		type->methods.members[i] = methods->members[i];
		type->results[i] = jb_generic_result(jb_generic_raw(mirror), methods->members[i]);
	}
	return EG(exception) ? NULL
						 : zend_hash_index_update_ptr(jb_known_table(vm, JB_TABLE_PROXY_CLASSES), mirror->id, type);
}

jb_proxy_class *jb_proxy_class_of(const jb_mirror *mirror)
{
	if (!mirror->is_php_subclass && !mirror->vm->hosted) {
		return NULL;
	}
	return zend_hash_index_find_ptr(jb_known_table(mirror->vm, JB_TABLE_PROXY_CLASSES), mirror->id);
}

jb_proxy_class *jb_proxy_class_get(const jb_lineage *supertypes, const jb_member_list *methods)
{
	jb_vm *vm = supertypes->mirrors[0]->vm;
	zend_string *key = zend_string_concat2((const char *) supertypes->mirrors, supertypes->count * sizeof(void *),
		methods->count ? (const char *) methods->members : "", methods->count * sizeof(void *));
	jb_proxy_class *type = zend_hash_find_ptr(vm->proxy_classes, key);

	if (!type) {
		type = create(vm, supertypes, methods);
		if (type) {
			zend_hash_str_update_ptr(vm->proxy_classes, ZSTR_VAL(key), ZSTR_LEN(key), type);
		}
	}
	zend_string_release(key);
	return type;
}

jb_callbacks *jb_proxy_callbacks(const jb_proxy_class *type)
{
	jb_callbacks *callbacks = jb_callbacks_new(type->mirror->vm, type->methods.count);

	for (uint32_t i = 0; callbacks && i < type->methods.count; i++) {
		callbacks->items[i].method = type->methods.members[i];
		callbacks->items[i].result = jb_generic_erasure(type->results[i]);
	}
	return callbacks;
}

/* The proxy's constructors take the handle, then what the superclass's do. */
static jb_target *find_constructor(const jb_proxy_class *type, const char *inherited_descriptor)
{
	zend_string *descriptor = zend_strpprintf(0, "(J%s", inherited_descriptor + 1);
	jb_mirror_member *constructor = jb_members_find(type->mirror, JB_CONSTRUCTOR_NAME, ZSTR_VAL(descriptor));

	if (!constructor && !EG(exception)) {
		jb_throw(JB_ERROR_LINK, "%s has no constructor %s", type->mirror->display_name, ZSTR_VAL(descriptor));
	}
	zend_string_release(descriptor);
	return constructor ? jb_member_target(constructor, JB_CALL_CONSTRUCTOR) : NULL;
}

jobject jb_proxy_new(jb_proxy_class *type, jb_callbacks *callbacks, const jb_mirror_member *constructor,
	const jvalue *arguments, zend_ulong key)
{
	jb_vm *vm = type->mirror->vm;
	jvalue values[1 + JB_MAX_PARAMETERS];
	jvalue proxy;

	if (!constructor && !type->plain_constructor) {
		type->plain_constructor = find_constructor(type, "()V");
	}
	jb_target *target = constructor ? find_constructor(type, constructor->descriptor) : type->plain_constructor;
	values[0].j = callbacks->handle;
	for (uint32_t i = 0; constructor && i < constructor->parameter_count; i++) {
		values[1 + i] = arguments[i];
	}
	if (!target || !jb_invoke(vm, target, target->owner, values, &proxy)) {
		jb_raise(vm);
		jb_callbacks_free(callbacks->handle);
		return NULL;
	}
	jb_callbacks_set_owner(callbacks, proxy.l, key);
	return proxy.l;
}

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

/* Returns NULL, throwing nothing, if the request that made the proxy has ended. */
static jb_callbacks *callbacks_of(jb_proxy_class *type, jobject proxy)
{
	JNIEnv *env = type->mirror->vm->env;

	if (!type->handle_field) {
		const jb_mirror_member *field = jb_members_find(type->mirror, HANDLE_FIELD, "J");
		type->handle_field = field ? field->id : NULL;
	}
	return type->handle_field ? jb_callbacks_find((*env)->GetLongField(env, proxy, type->handle_field)) : NULL;
}

static bool work_out_results(jb_proxy_class *type, jb_generic *declared)
{
	type->last_declared = NULL;
	for (uint32_t i = 0; i < type->methods.count && !EG(exception); i++) {
		jb_generic *result =
			jb_generic_is_open(type->results[i]) ? jb_generic_result(declared, type->methods.members[i]) : NULL;
		type->declared_results[i] = result == type->results[i] ? NULL : result;
	}
	type->last_declared = EG(exception) ? NULL : declared;
	return !EG(exception);
}

bool jb_proxy_declare(const jb_wrapper *wrapper, jb_generic *declared)
{
	jb_proxy_class *type = jb_wrapper_is_class(wrapper) ? NULL : jb_proxy_class_of(wrapper->view->mirror);
	jb_callbacks *callbacks = NULL;

	if (type && type->last_declared != declared && !work_out_results(type, declared)) {
		return false;
	}
	for (uint32_t i = 0; type && i < type->methods.count; i++) {
		jb_generic *result = type->declared_results[i];
		if (result && !callbacks) {
			callbacks = callbacks_of(type, wrapper->reference);
		}
		/* Whoever was promised a particular type may still hold the proxy. */
		if (result && callbacks
			&& (!result->is_open || jb_generic_is_open(jb_generic_of(callbacks->items[i].result)))) {
			callbacks->items[i].result = jb_generic_erasure(result);
			type->has_told_results = true;
		}
	}
	return !EG(exception);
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
 * type, that becomes a preference.
 */
static bool share(jb_proxy_class *type, jobject proxy, jb_generic *wanted)
{
	jb_callbacks *callbacks = type->has_told_results || wanted != type->results[0] ? callbacks_of(type, proxy) : NULL;
	jb_generic *given = callbacks ? jb_generic_of(callbacks->items[0].result) : wanted;

	if (given == wanted) {
		return true;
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

static jobject wrap_closure(jb_proxy_class *type, zval *closure, jb_generic *result, zend_ulong key)
{
	jb_callbacks *callbacks = jb_proxy_callbacks(type);

	if (!callbacks) {
		return NULL;
	}
	for (uint32_t i = 0; i < callbacks->count; i++) {
		callbacks->items[i].handler = jb_upcall_plain;
		ZVAL_COPY(&callbacks->items[i].target, closure);
	}
	if (result != type->results[0]) {
		tell_result(type, callbacks, result);
	}
	return jb_proxy_new(type, callbacks, NULL, NULL, key);
}

/* A type is of use only if each of the method's descriptors can return it. */
static jb_generic *usable_result(jb_proxy_class *type, jb_generic *offered)
{
	jb_generic *result = offered;

	if (offered && offered == type->last_offered) {
		return type->last_usable;
	}
	for (uint32_t i = 0; result && i < type->methods.count; i++) {
		result = jb_generic_refining(result, &type->methods.members[i]->type);
	}
	type->last_offered = offered;
	type->last_usable = result ? result : type->results[0];
	return type->last_usable;
}

jobject jb_proxy_for_closure(jb_mirror *interface_type, zval *closure, jb_generic *result)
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
	jobject proxy =
		type->has_further_proxies ? jb_callbacks_find_owner(vm, key_of(kind_of(type, result), closure)) : NULL;
	if (proxy) {
		return proxy;
	}
	proxy = jb_callbacks_find_owner(vm, key);
	if (proxy && share(type, proxy, result)) {
		return proxy;
	}
	if (proxy) {
		jb_vm_delete_local(vm, proxy);
		type->has_further_proxies = true;
		key = key_of(kind_of(type, result), closure);
	}
	return wrap_closure(type, closure, result, key);
}
