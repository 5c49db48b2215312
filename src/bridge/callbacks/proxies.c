#include "bridge/callbacks/proxies.h"

#include "bridge/callbacks/proxy_types.h"
#include "bridge/classes/known.h"

#include "zend_smart_str.h"

static jb_mirror *generate(jb_vm *vm, const char *title, const jb_lineage *supertypes, const jb_member_list *methods)
{
	jb_class_id *ids = safe_emalloc(supertypes->count, sizeof(*ids), 0);
	jb_method_name *names = safe_emalloc(methods->count, sizeof(*names), 0);

	for (uint32_t i = 0; i < supertypes->count; i++) {
		ids[i] = supertypes->mirrors[i]->id;
	}
	for (uint32_t i = 0; i < methods->count; i++) {
		names[i] = (jb_method_name){methods->members[i]->name, methods->members[i]->descriptor};
	}
	jb_class_id id;
	bool generated = JB_ASK(vm, subclass, title, ids, supertypes->count, names, methods->count, &id);
	efree(names);
	efree(ids);
	return generated ? jb_mirror_get(vm, id) : NULL;
}

static jb_proxy_class *create(jb_vm *vm, const char *title, const jb_lineage *supertypes, const jb_member_list *methods)
{
	jb_mirror *mirror = generate(vm, title, supertypes, methods);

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
	if (type->own) {
		mirror->proxy = type;
		mirror->php_methods = &type->methods;
	}
	return mirror->proxy;
}

/* The class's short name, in letters that any class file can hold. Returns NULL for no class, or an anonymous one. */
static const char *title_of(const zend_class_entry *ce, char *buffer, size_t size)
{
	if (!ce || (ce->ce_flags & ZEND_ACC_ANON_CLASS)) {
		return NULL;
	}
	const char *backslash = strrchr(ZSTR_VAL(ce->name), '\\');
	strlcpy(buffer, backslash ? backslash + 1 : ZSTR_VAL(ce->name), size);
	for (char *letter = buffer; *letter; letter++) {
		*letter = (char) ((unsigned char) *letter < 0x80 ? *letter : '_');
	}
	return buffer;
}

/* The name of an anonymous class has a count that changes from one request to the next, so its place serves instead. */
static void append_identity(smart_str *key, const zend_class_entry *ce)
{
	if (ce->ce_flags & ZEND_ACC_ANON_CLASS) {
		smart_str_append_printf(key, "%s:%u", ZSTR_VAL(ce->info.user.filename), ce->info.user.line_start);
	} else {
		smart_str_append(key, ce->name);
	}
}

jb_proxy_class *jb_proxy_class_for(
	const zend_class_entry *ce, const jb_lineage *supertypes, const jb_member_list *methods)
{
	jb_vm *vm = supertypes->mirrors[0]->vm;
	HashTable *classes = jb_known_table(vm, JB_TABLE_PROXY_CLASSES);
	smart_str key = {0};
	char title[100];

	smart_str_appendl(&key, (const char *) supertypes->mirrors, supertypes->count * sizeof(void *));
	smart_str_appendl(&key, methods->count ? (const char *) methods->members : "", methods->count * sizeof(void *));
	if (ce) {
		append_identity(&key, ce);
	}
	jb_proxy_class *type = zend_hash_str_find_ptr(classes, ZSTR_VAL(key.s), ZSTR_LEN(key.s));
	if (!type) {
		type = create(vm, title_of(ce, title, sizeof(title)), supertypes, methods);
		if (type) {
			zend_hash_str_update_ptr(classes, ZSTR_VAL(key.s), ZSTR_LEN(key.s), type);
		}
	}
	smart_str_free(&key);
	return type;
}

jb_proxy_class *jb_proxy_class_get(const jb_lineage *supertypes, const jb_member_list *methods)
{
	return jb_proxy_class_for(NULL, supertypes, methods);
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

/* The proxy's constructors take the id of its callbacks, then what the superclass's do. */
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

/* A shared JVM may have given the id, and its successor have made the proxy. */
static bool is_known_to_runtime(const jb_callbacks *callbacks)
{
	return callbacks->losses == callbacks->vm->connection.losses
		|| jb_throw(JB_ERROR_JNI, "The shared JVM has gone while it was being given a callback");
}

jb_handle *jb_proxy_new(jb_proxy_class *type, jb_callbacks *callbacks, const jb_mirror_member *constructor,
	const jb_value *arguments, zend_ulong key)
{
	jb_vm *vm = type->mirror->vm;
	uint32_t count = constructor ? constructor->parameter_count : 0;
	jb_value *values = alloca((1 + count) * sizeof(jb_value));
	jb_value proxy;

	if (!constructor && !type->plain_constructor) {
		type->plain_constructor = find_constructor(type, "()V");
	}
	jb_target *target = constructor ? find_constructor(type, constructor->descriptor) : type->plain_constructor;
	values[0] = JB_LONG_VALUE(callbacks->id);
	for (uint32_t i = 0; i < count; i++) {
		values[1 + i] = arguments[i];
	}
	if (target && JB_CALL(vm, target, NULL, values, JB_WANT_HANDLE, &proxy)) {
		if (is_known_to_runtime(callbacks) && jb_callbacks_set_owner(callbacks, proxy.object, key)) {
			return proxy.object;
		}
		jb_handle_release(vm, proxy.object);
	}
	jb_callbacks_free(values[0].primitive.j);
	return NULL;
}

static jb_target *id_field_of(jb_proxy_class *type)
{
	if (!type->id_field) {
		type->id_field = jb_members_find(type->mirror, JB_CALLBACKS_FIELD, "J");
	}
	return type->id_field ? jb_member_target(type->id_field, JB_USE_VALUES) : NULL;
}

bool jb_proxy_give_callbacks(jb_proxy_class *type, jb_handle *clone, jb_callbacks *callbacks)
{
	const jb_value id = JB_LONG_VALUE(callbacks->id);
	jb_target *field = id_field_of(type);

	if (field && JB_ASK(callbacks->vm, set_field, field, clone, &id) && jb_callbacks_set_owner(callbacks, clone, 0)) {
		return true;
	}
	jb_callbacks_free(id.primitive.j);
	return false;
}

jb_callbacks *jb_proxy_callbacks_of(jb_proxy_class *type, jb_handle *proxy)
{
	jb_target *field = id_field_of(type);
	jb_value id;

	return field && JB_ASK(type->mirror->vm, get_field, field, proxy, JB_WANT_VALUE, &id)
		? jb_callbacks_find(id.primitive.j)
		: NULL;
}
