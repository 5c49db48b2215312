#include "bridge/proxies.h"

#include "bridge/exceptions.h"
#include "bridge/invoke.h"
#include "bridge/closures.h"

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
	for (; type->methods.count < methods->count; type->methods.count++) {
		type->methods.members[type->methods.count] = methods->members[type->methods.count];
	}
	return type;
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

jobject jb_proxy_for_closure(jb_mirror *interface_type, zval *closure)
{
	jb_vm *vm = interface_type->vm;
	zend_ulong key = (zend_ulong) interface_type->id << 32 | Z_OBJ_HANDLE_P(closure);
	jobject proxy = jb_callbacks_find_owner(vm, key);

	if (proxy) {
		return proxy;
	}
	if (!interface_type->closure_proxy) {
		interface_type->closure_proxy = create_functional(interface_type);
	}
	jb_callbacks *callbacks = interface_type->closure_proxy ? jb_proxy_callbacks(interface_type->closure_proxy) : NULL;
	if (!callbacks) {
		return NULL;
	}
	for (uint32_t i = 0; i < callbacks->count; i++) {
		callbacks->items[i].handler = jb_upcall_plain;
		ZVAL_COPY(&callbacks->items[i].target, closure);
	}
	return jb_proxy_new(interface_type->closure_proxy, callbacks, NULL, NULL, key);
}
