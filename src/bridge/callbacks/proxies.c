#include "bridge/callbacks/proxies.h"

#include "bridge/convert/exceptions.h"
#include "bridge/calls/invoke.h"
#include "bridge/callbacks/proxy_types.h"

/* Both runtimes give a proxy class this field. */
#define HANDLE_FIELD "php$handle"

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
	for (uint32_t i = 0; i < methods->count; i++) {
		type->methods.members[i] = methods->members[i];
	}
	type->own = jb_proxy_types_get(type, jb_generic_raw(mirror));
	return type->own ? zend_hash_index_update_ptr(jb_known_table(vm, JB_TABLE_PROXY_CLASSES), mirror->id, type) : NULL;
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

	for (uint32_t i = 0; i < type->methods.count; i++) {
		callbacks->items[i].method = type->own->items[i].method;
		callbacks->items[i].result = jb_generic_erasure(type->own->items[i].result);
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

jb_callbacks *jb_proxy_callbacks_of(jb_proxy_class *type, jobject proxy)
{
	JNIEnv *env = type->mirror->vm->env;

	if (!type->handle_field) {
		const jb_mirror_member *field = jb_members_find(type->mirror, HANDLE_FIELD, "J");
		type->handle_field = field ? field->id : NULL;
	}
	return type->handle_field ? jb_callbacks_find((*env)->GetLongField(env, proxy, type->handle_field)) : NULL;
}
