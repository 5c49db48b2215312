#include "bridge/classes/known.h"

#include "bridge/convert/exceptions.h"
#include "bridge/calls/invoke.h"
#include "bridge/convert/variables.h"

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
	jb_target *boxers[JB_PRIMITIVE_COUNT];
	jfieldID box_values[JB_PRIMITIVE_COUNT];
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

static jb_mirror_member *required(jb_mirror_member *member, const jb_mirror *owner, const char *name)
{
	if (!member && !EG(exception)) {
		jb_throw(JB_ERROR_LINK, "%s has no member %s", owner->display_name, name);
	}
	return member;
}

static jb_target *find_target(jb_mirror *owner, jb_call_kind kind, const char *name, const char *descriptor)
{
	if (!owner) {
		return NULL;
	}
	jb_mirror_member *method = required(jb_members_ask(owner, name, descriptor, kind == JB_CALL_STATIC), owner, name);
	return method ? jb_member_target(method, kind) : NULL;
}

bool jb_known_try(jb_vm *vm, jb_known_method known, jobject receiver, const jvalue *arguments, jvalue *result)
{
	const method_entry *entry = &methods[known];
	jb_target **target = &known_of(vm)->targets[known];

	if (UNEXPECTED(!*target)) {
		*target = find_target(jb_known_mirror(vm, entry->owner), entry->kind, entry->name, entry->descriptor);
		if (!*target) {
			return false;
		}
	}
	bool needs_class = entry->kind == JB_CALL_STATIC || entry->kind == JB_CALL_CONSTRUCTOR;
	return jb_invoke(vm, *target, needs_class ? (*target)->owner : receiver, arguments, result);
}

bool jb_known_call(jb_vm *vm, jb_known_method known, jobject receiver, const jvalue *arguments, jvalue *result)
{
	return jb_known_try(vm, known, receiver, arguments, result) || jb_raise(vm);
}

bool jb_known_forgive(jb_vm *vm, jb_known_class throwable)
{
	JNIEnv *env = vm->env;
	jthrowable pending = (*env)->ExceptionOccurred(env);

	if (!pending) {
		return false;
	}
	(*env)->ExceptionClear(env);
	const jb_mirror *type = jb_known_mirror(vm, throwable);
	bool forgiven = type && (*env)->IsInstanceOf(env, pending, type->handle);
	if (!forgiven) {
		(*env)->Throw(env, pending);
	}
	(*env)->DeleteLocalRef(env, pending);
	return forgiven;
}

static jb_target *find_boxer(jb_vm *vm, jb_type primitive)
{
	char descriptor[sizeof("(C)Ljava/lang/Character;")];

	snprintf(descriptor, sizeof(descriptor), "(%c)L%s;", jb_types[primitive].descriptor, jb_types[primitive].box);
	return find_target(jb_known_box(vm, primitive), JB_CALL_STATIC, "valueOf", descriptor);
}

bool jb_box(jb_vm *vm, jb_type primitive, jvalue *value)
{
	jb_target **boxer = &known_of(vm)->boxers[primitive];
	jvalue argument = *value;

	if (UNEXPECTED(!*boxer)) {
		*boxer = find_boxer(vm, primitive);
	}
	return *boxer && (jb_invoke(vm, *boxer, (*boxer)->owner, &argument, value) || jb_raise(vm));
}

/* Reading the field takes a fraction of the time of calling intValue(). */
bool jb_unbox(jb_mirror *box, jobject object, jvalue *value)
{
	jfieldID *field = &known_of(box->vm)->box_values[box->boxed];

	if (UNEXPECTED(!*field)) {
		const char descriptor[] = {jb_types[box->boxed].descriptor, '\0'};
		const jb_mirror_member *member = required(jb_members_find(box, "value", descriptor), box, "value");
		if (!member) {
			return false;
		}
		*field = member->id;
	}
	*value = jb_field_get(box->vm->env, box->boxed, object, *field, false);
	return true;
}
