#include "bridge/upcalls/bindings.h"

#include "bridge/classes/names.h"
#include "bridge/generics/typed_members.h"
#include "bridge/upcalls/closures.h"

typedef struct {
	jb_method_spelling spelling;
	zval closure;
} binding;

typedef struct {
	binding *items;
	uint32_t count;
} binding_list;

static zend_string *sole_descriptor(jb_mirror *owner, const char *name)
{
	const jb_capabilities *can = &owner->vm->can;
	jb_member_list methods = {0};
	zend_string *descriptor = NULL;
	jb_error error = {0};

	if (!jb_members_named(owner, name, can->binds_any_method ? 0 : JB_ACC_NATIVE, &methods)) {
		return NULL;
	}
	if (methods.count == 1) {
		descriptor = zend_string_init(methods.members[0]->descriptor, strlen(methods.members[0]->descriptor), false);
	} else if (methods.count == 0) {
		jb_throw(JB_ERROR_LINK, "%s declares no %smethod %s%s", owner->display_name,
			can->binds_any_method ? "" : "native ", name,
			can->has_stand_ins ? "; give its descriptor too, as in add(II)I" : "");
	} else {
		jb_fail(&error, JB_ERROR_LINK, "%s.%s is overloaded; name one of:", owner->display_name, name);
		jb_member_list_append_to(&methods, &error);
		jb_error_throw(&error);
	}
	jb_member_list_free(&methods);
	return descriptor;
}

static bool names_method(const binding *item, const char *name, const char *descriptor)
{
	return strcmp(ZSTR_VAL(item->spelling.name), name) == 0
		&& strcmp(ZSTR_VAL(item->spelling.descriptor), descriptor) == 0;
}

static bool is_among(const binding *items, uint32_t count, const char *name, const char *descriptor)
{
	for (uint32_t i = 0; i < count; i++) {
		if (names_method(&items[i], name, descriptor)) {
			return true;
		}
	}
	return false;
}

static bool read_binding(binding_list *list, jb_mirror *owner, const zend_string *key, zval *function)
{
	if (!key) {
		return jb_throw(
			JB_ERROR_VALUE, "The methods must be keyed by name, as in ['add(II)I' => fn ($self, $a, $b) => ...]");
	}
	binding *item = &list->items[list->count++];
	jb_method_spelling *spelling = &item->spelling;

	*spelling = jb_method_spelling_read(key);
	if (!jb_method_spelling_check(spelling)) {
		return false;
	}
	if (!spelling->descriptor) {
		spelling->descriptor = sole_descriptor(owner, ZSTR_VAL(spelling->name));
	}
	if (spelling->descriptor
		&& is_among(list->items, list->count - 1, ZSTR_VAL(spelling->name), ZSTR_VAL(spelling->descriptor))) {
		return jb_throw(JB_ERROR_VALUE, "%s is given twice", ZSTR_VAL(key));
	}
	return spelling->descriptor && jb_closure_from(function, ZSTR_VAL(key), &item->closure);
}

static bool read_bindings(binding_list *list, jb_mirror *owner, HashTable *functions)
{
	const zend_string *key;
	zval *function;

	ZEND_HASH_FOREACH_STR_KEY_VAL(functions, key, function) {
		if (!read_binding(list, owner, key, function)) {
			return false;
		}
	}
	ZEND_HASH_FOREACH_END();
	return true;
}

/* Puts the new bindings first, then the earlier ones that they do not replace. Returns how many there are. */
static uint32_t merge(
	const binding_list *added, const jb_callbacks *earlier, jb_callbacks *merged, jb_method_name *names)
{
	uint32_t count = 0;

	for (; count < added->count; count++) {
		const binding *item = &added->items[count];
		names[count] = (jb_method_name){ZSTR_VAL(item->spelling.name), ZSTR_VAL(item->spelling.descriptor)};
		ZVAL_COPY(&merged->items[count].target, &item->closure);
	}
	for (uint32_t i = 0; earlier && i < earlier->count; i++) {
		const jb_mirror_member *method = earlier->items[i].method;
		if (method && !is_among(added->items, added->count, method->name, method->descriptor)) {
			names[count] = (jb_method_name){method->name, method->descriptor};
			ZVAL_COPY(&merged->items[count].target, &earlier->items[i].target);
			count++;
		}
	}
	return count;
}

/* A stand-in has a method only once it is bound, so the callbacks learn their methods afterwards. */
static void activate(jb_mirror *owner, jb_callbacks *callbacks, const jb_method_name *names)
{
	for (uint32_t i = 0; i < callbacks->count; i++) {
		jb_callback *callback = &callbacks->items[i];
		jb_mirror_member *method = jb_members_find(owner, names[i].name, names[i].descriptor);
		if (method) {
			callback->result = jb_generic_erasure(jb_generic_result(NULL, method));
			callback->method = jb_typed_callback(NULL, method);
			callback->kind = JB_CALLBACK_WITH_RECEIVER;
		}
	}
}

static void bind_all(jb_mirror *owner, const binding_list *added)
{
	jb_vm *vm = owner->vm;
	const jb_callbacks *earlier = jb_callbacks_find(owner->bindings);
	jb_callback_id replaced = owner->bindings;
	jb_callbacks *merged = jb_callbacks_new(vm, added->count + (earlier ? earlier->count : 0));
	jb_method_name *names = safe_emalloc(merged->count, sizeof(*names), 0);

	merged->count = merge(added, jb_callbacks_find(replaced), merged, names);
	if (JB_ASK(vm, bind, owner->id, names, merged->count, merged->id)) {
		owner->bindings = merged->id;
		activate(owner, merged, names);
	} else {
		replaced = merged->id;
	}
	efree(names);
	jb_callbacks_free(replaced);
}

void jb_bindings_add(jb_mirror *owner, HashTable *functions)
{
	binding_list added = {ecalloc(zend_hash_num_elements(functions), sizeof(binding)), 0};

	if (read_bindings(&added, owner, functions)) {
		bind_all(owner, &added);
	}
	for (uint32_t i = 0; i < added.count; i++) {
		jb_method_spelling_free(&added.items[i].spelling);
		zval_ptr_dtor(&added.items[i].closure);
	}
	efree(added.items);
}

void jb_bindings_remove(jb_mirror *owner)
{
	JB_ASK(owner->vm, unbind, owner->id);
	jb_callbacks_free(owner->bindings);
}
