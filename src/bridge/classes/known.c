#include "bridge/classes/known.h"

typedef struct {
	jb_known_class owner;
	jb_call_kind kind;
	const char *name;
	const char *descriptor;
} method_entry;

#define CLASS_NAME(NAME, name) name,
#define METHOD_ENTRY(NAME, OWNER, KIND, name, descriptor) {JB_KNOWN_##OWNER, JB_CALL_##KIND, name, descriptor},

static const char *const class_names[] = {JB_KNOWN_CLASSES(CLASS_NAME)};
static const method_entry methods[] = {JB_KNOWN_METHODS(METHOD_ENTRY)};

struct jb_known {
	jb_static_type object_type;
	HashTable *tables[JB_TABLE_COUNT];
	jb_mirror *mirrors[JB_KNOWN_CLASS_COUNT];
	jb_target *targets[JB_KNOWN_METHOD_COUNT];
	jb_mirror *boxes[JB_PRIMITIVE_COUNT];
};

static struct jb_known *known_of(jb_vm *vm)
{
	if (UNEXPECTED(!vm->known)) {
		vm->known = JB_ARENA_NEW(&vm->arena, struct jb_known, 1);
		jb_static_type_init(&vm->known->object_type, vm, "Ljava/lang/Object;", 0);
	}
	return vm->known;
}

HashTable *jb_known_table(jb_vm *vm, jb_table table)
{
	HashTable **slot = &known_of(vm)->tables[table];

	if (UNEXPECTED(!*slot)) {
		*slot = jb_vm_new_table(vm);
	}
	return *slot;
}

static jb_mirror *find_once(jb_vm *vm, jb_mirror **slot, const char *name)
{
	if (UNEXPECTED(!*slot)) {
		*slot = jb_mirror_find(vm, name);
	}
	return *slot;
}

jb_mirror *jb_known_mirror(jb_vm *vm, jb_known_class known)
{
	return find_once(vm, &known_of(vm)->mirrors[known], class_names[known]);
}

jb_mirror *jb_known_box(jb_vm *vm, jb_type primitive)
{
	return find_once(vm, &known_of(vm)->boxes[primitive], jb_types[primitive].box);
}

jb_static_type *jb_known_object_type(jb_vm *vm)
{
	return &known_of(vm)->object_type;
}

static jb_target *find_target(jb_vm *vm, const method_entry *entry)
{
	jb_mirror *owner = jb_known_mirror(vm, entry->owner);
	jb_mirror_member *method =
		owner ? jb_members_ask(owner, entry->name, entry->descriptor, entry->kind == JB_CALL_STATIC) : NULL;

	if (owner && !method && !EG(exception)) {
		jb_throw(JB_ERROR_LINK, "%s has no member %s", owner->display_name, entry->name);
	}
	return method ? jb_member_target(method, entry->kind) : NULL;
}

jb_target *jb_known_target(jb_vm *vm, jb_known_method known)
{
	jb_target **target = &known_of(vm)->targets[known];

	if (UNEXPECTED(!*target)) {
		*target = find_target(vm, &methods[known]);
	}
	return *target;
}

bool jb_known_try(
	jb_vm *vm, jb_known_method known, jb_handle *receiver, const jb_value *arguments, jb_want want, jb_value *result)
{
	jb_target *target = jb_known_target(vm, known);

	return target && JB_TRY_CALL(vm, target, receiver, arguments, want, result);
}

bool jb_known_call(
	jb_vm *vm, jb_known_method known, jb_handle *receiver, const jb_value *arguments, jb_want want, jb_value *result)
{
	return jb_known_try(vm, known, receiver, arguments, want, result) || jb_raise(vm);
}

jb_handle *jb_known_handle(jb_vm *vm, jb_known_method known, jb_handle *receiver, const jb_value *arguments)
{
	jb_value result;

	return jb_known_call(vm, known, receiver, arguments, JB_WANT_HANDLE, &result) ? result.object : NULL;
}

jb_mirror *jb_known_result_class(jb_vm *vm, jb_known_method known, const jb_value *arguments)
{
	jb_value result;

	if (!jb_known_call(vm, known, NULL, arguments, JB_WANT_OBJECT, &result) || !result.object) {
		return NULL;
	}
	jb_handle_release(vm, result.object);
	return jb_mirror_get(vm, result.class);
}

bool jb_known_forgive(jb_vm *vm, jb_known_class throwable)
{
	jb_thrown *thrown = vm->connection.failure.thrown;

	if (!thrown) {
		return jb_raise(vm);
	}
	/* Finding the classes takes operations of its own. */
	vm->connection.failure.thrown = NULL;
	jb_mirror *wanted = jb_known_mirror(vm, throwable);
	jb_mirror *type = wanted ? jb_mirror_get(vm, thrown->throwable.class) : NULL;
	bool is_forgiven = type && jb_mirror_extends(type, wanted);
	vm->connection.failure.thrown = thrown;
	if (!is_forgiven) {
		return jb_raise(vm);
	}
	jb_discard_failure(vm);
	return !EG(exception);
}
