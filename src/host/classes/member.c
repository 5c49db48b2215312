#include "host/classes/member.h"

#include "host/env/references.h"

#define CONSTRUCTOR "<init>"

/* Keeps an instance small enough that its block is never refused. */
#define MAX_INLINE_SLOTS 1024

typedef struct {
	const char *name;
	const char *descriptor;
	uint32_t flags;
} member_key;

bool jb_method_is_constructor(const jb_method *method)
{
	return strcmp(method->name, CONSTRUCTOR) == 0;
}

static void read_signature(jb_method *method)
{
	uint8_t *types = JB_ARENA_NEW(&jb_permanent, uint8_t, jb_descriptor_parameter_count(method->descriptor));

	for (const char *type = method->descriptor + 1; *type != ')'; type = jb_descriptor_next(type)) {
		uint32_t bit = method->parameter_count < 32 ? 1U << method->parameter_count : 0;
		method->byte_arrays |= strncmp(type, "[B", 2) == 0 ? bit : 0;
		method->has_references |= jb_type_of(type) == JB_TYPE_OBJECT;
		types[method->parameter_count++] = (uint8_t) jb_type_of(type);
	}
	const char *result = jb_descriptor_result(method->descriptor);
	method->parameters = types;
	method->type = jb_type_of(result);
	method->has_references |= method->type == JB_TYPE_OBJECT;
	method->returns_string = strcmp(result, "Ljava/lang/String;") == 0;
}

jb_hosted_member *jb_member_add(jb_class *class, const char *name, const char *descriptor, uint32_t flags)
{
	jb_hosted_member *member = JB_ARENA_NEW(&jb_permanent, jb_hosted_member, 1);
	size_t name_length = strlen(name);

	member->owner = class;
	member->name = jb_arena_copy(&jb_permanent, name, name_length);
	member->descriptor = jb_arena_copy(&jb_permanent, descriptor, strlen(descriptor));
	member->flags = flags;
	if (jb_member_is_method(member)) {
		read_signature(member);
	} else {
		member->type = jb_type_of(descriptor);
	}
	member->id = jb_handle_add(jb_member_is_method(member) ? JB_HANDLE_METHOD : JB_HANDLE_FIELD, member);

	member->namesake = zend_hash_str_find_ptr(&class->members_by_name, name, name_length);
	zend_hash_str_update_ptr(&class->members_by_name, name, name_length, member);
	*(class->last_member ? &class->last_member->next : &class->members) = member;
	class->last_member = member;
	return member;
}

jb_hosted_member *jb_member_declared(jb_class *class, const char *name, const char *descriptor, uint32_t flags)
{
	jb_hosted_member *member = zend_hash_str_find_ptr(&class->members_by_name, name, strlen(name));

	while (member && !(jb_member_serves(member, flags) && strcmp(member->descriptor, descriptor) == 0)) {
		member = member->namesake;
	}
	return member;
}

static bool declares(jb_class *class, const void *context)
{
	const member_key *key = context;
	return jb_member_declared(class, key->name, key->descriptor, key->flags) != NULL;
}

jb_hosted_member *jb_member_find(jb_class *class, const char *name, const char *descriptor, uint32_t flags)
{
	jb_hosted_member *member = jb_member_declared(class, name, descriptor, flags);

	if (member || strcmp(name, CONSTRUCTOR) == 0) {
		return member;
	}
	jb_class *owner = jb_class_search(class, declares, &(member_key){name, descriptor, flags});
	return owner ? jb_member_declared(owner, name, descriptor, flags) : NULL;
}

static bool lists_word(const char *list, const char *word)
{
	size_t length = strlen(word);

	for (const char *space = list; space; space = strchr(space + 1, ' ')) {
		if (strncmp(space + 1, word, length) == 0 && space[length + 1] == ' ') {
			return true;
		}
	}
	return false;
}

static bool may_have(jb_class *class, const void *name)
{
	return class->origin == JB_ORIGIN_STAND_IN || class->origin == JB_ORIGIN_JDK
		|| (class->unimplemented && lists_word(class->unimplemented, name));
}

jb_class *jb_member_inventor(jb_class *class, const char *name, const char *descriptor)
{
	size_t length = strlen(descriptor);
	bool is_method = jb_method_descriptor_is_valid(descriptor, length);

	if (!*name || !(is_method || jb_field_descriptor_is_valid(descriptor, length))) {
		return NULL;
	}
	if (name[0] == '<') {
		bool is_constructor = is_method && strcmp(name, CONSTRUCTOR) == 0 && descriptor[length - 1] == 'V';
		return is_constructor && may_have(class, name) ? class : NULL;
	}
	jb_class *inventor = jb_class_search(class, may_have, name);
	/* A class that can have instances declares the methods of its interfaces. */
	bool is_concrete = !(class->flags & (JB_ACC_ABSTRACT | JB_ACC_INTERFACE));
	return inventor && (inventor->flags & JB_ACC_INTERFACE) && (is_concrete || !is_method) && inventor != class
		? NULL
		: inventor;
}

jb_hosted_member *jb_member_resolve(jb_class *class, const char *name, const char *descriptor, uint32_t flags)
{
	jb_hosted_member *member = jb_member_find(class, name, descriptor, flags);
	jb_class *inventor = member ? NULL : jb_member_inventor(class, name, descriptor);

	if (!inventor) {
		return member;
	}
	if (name[0] == '<') {
		if (flags == JB_ACC_STATIC) {
			return NULL;
		}
		flags = 0;
	}
	member = descriptor[0] == '(' ? jb_member_declared(inventor, name, descriptor, JB_MEMBER_EITHER) : NULL;
	if (member && inventor->origin != JB_ORIGIN_STAND_IN) {
		return NULL;
	}
	jb_class_generation++;
	if (member) {
		member->flags = (member->flags & ~JB_ACC_STATIC) | JB_MEMBER_EITHER;
		return member;
	}
	return jb_member_add(inventor, name, descriptor, JB_ACC_PUBLIC | flags);
}

static bool overrides(jb_class *class, const void *context)
{
	const jb_method *method = context;
	const jb_method *candidate = jb_member_declared(class, method->name, method->descriptor, 0);

	if (!candidate || (candidate->flags & JB_ACC_PRIVATE)) {
		return false;
	}
	return !(class->flags & JB_ACC_INTERFACE) || !(candidate->flags & JB_ACC_ABSTRACT);
}

jb_method *jb_method_select_slowly(jb_method *method, jb_class *class)
{
	if (!jb_class_may_be_subtype(class, method->owner)) {
		return NULL;
	}
	bool is_virtual = !(method->flags & (JB_ACC_PRIVATE | JB_ACC_STATIC)) && !jb_method_is_constructor(method);
	jb_class *owner = is_virtual ? jb_class_search(class, overrides, method) : NULL;

	method->cached_class = class;
	method->cached_generation = jb_class_generation;
	method->cached_override = owner ? jb_member_declared(owner, method->name, method->descriptor, 0) : method;
	return method->cached_override;
}

jb_object *jb_instance_new(jb_class *class)
{
	uint32_t count = MIN(class->slot_count, MAX_INLINE_SLOTS);
	jb_instance *instance =
		(jb_instance *) jb_heap_allocate_zeroed(class, sizeof(*instance) + count * sizeof(jb_value), count);

	instance->slots = instance->storage;
	return &instance->container.object;
}

static void grow_instance(jb_instance *instance, uint32_t slot_count)
{
	jb_value *slots = pecalloc(slot_count, sizeof(jb_value), true);

	memcpy(slots, instance->slots, instance->container.object.length * sizeof(jb_value));
	if (instance->slots != instance->storage) {
		pefree(instance->slots, true);
	}
	instance->slots = slots;
	instance->container.object.length = slot_count;
}

jb_value *jb_instance_slot_slowly(jb_object *object, jb_field *field)
{
	jb_class *class = object->class;
	uint32_t slot = 0;

	while (slot < class->slot_count && class->slot_fields[slot] != field) {
		slot++;
	}
	if (slot == class->slot_count) {
		if (class->layout != JB_LAYOUT_INSTANCE || !jb_class_may_be_subtype(class, field->owner)) {
			return NULL;
		}
		class->slot_fields = safe_perealloc(class->slot_fields, slot + 1, sizeof(jb_field *), 0, true);
		class->slot_fields[class->slot_count++] = field;
	}
	if (slot >= object->length) {
		grow_instance((jb_instance *) object, class->slot_count);
	}
	field->cached_class = class;
	field->cached_slot = slot;
	return &((jb_instance *) object)->slots[slot];
}
