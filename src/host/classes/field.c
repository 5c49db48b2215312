#include "host/classes/field.h"

#include "host/classes/method.h"
#include "host/classes/source.h"
#include "host/classes/string.h"

/* Keeps an instance small enough that its block is never refused. */
#define MAX_INLINE_SLOTS 1024

jb_field *jb_field_add(jb_class *class, const char *name, const char *descriptor, uint32_t flags)
{
	jb_field *field = jb_member_new(class, sizeof(jb_field), name, descriptor, flags);

	jb_member_add(&field->member);
	return field;
}

static void add_slot(jb_shape *shape, const jb_field *field)
{
	shape->slots = safe_perealloc(shape->slots, shape->slot_count + 1, sizeof(jb_slot_use), 0, true);
	shape->slots[shape->slot_count++] = (jb_slot_use){field, field->member.type == JB_TYPE_OBJECT};
}

/* A superclass's come first, so that they have the same slots in all its subclasses. */
static void add_slots(jb_shape *shape, const jb_class *class)
{
	if (class->superclass) {
		add_slots(shape, class->superclass);
	}
	for (jb_hosted_member *member = class->members; member; member = member->next) {
		if (jb_as_field(member) && !(member->flags & JB_ACC_STATIC)) {
			add_slot(shape, jb_as_field(member));
		}
	}
}

/* One that only returns does not count. None of the JDK's part has work to do. */
static bool has_finalizer(jb_class *class)
{
	for (; class && !jb_class_is_jdk(class); class = class->superclass) {
		const jb_method *method = jb_as_method(jb_member_declared(class, "finalize", "()V", 0));
		jb_code code;
		if (method) {
			return !method->bytecode.source || !jb_method_code(method, &code, NULL) || code.length > 1;
		}
	}
	return false;
}

jb_field *jb_hidden_field_new(void)
{
	return jb_member_new(jb_core.object, sizeof(jb_field), "owner", "Ljava/lang/Object;", JB_ACC_SYNTHETIC);
}

static jb_field *find_ownership(jb_class *class)
{
	jb_field *found = NULL;

	for (; class && !jb_class_is_jdk(class) && !found; class = class->superclass) {
		found = jb_as_field(jb_member_declared(class, "swigCMemOwn", "Z", 0));
	}
	return found;
}

/* The slot that holds a field, or the count of them if none does. */
static uint32_t find_slot(const jb_shape *shape, const jb_field *field)
{
	uint32_t slot = 0;

	while (slot < shape->slot_count && shape->slots[slot].field != field) {
		slot++;
	}
	return slot;
}

static zend_never_inline void lay_out(jb_class *class)
{
	const jb_field *ownership = find_ownership(class);

	add_slots(&class->shape, class);
	class->has_finalizer = has_finalizer(class);
	class->is_proxy = ownership && class->shape.slot_count < MAX_INLINE_SLOTS;
	if (class->is_proxy) {
		class->ownership_slot = find_slot(&class->shape, ownership);
		class->source_slot = class->shape.slot_count;
		add_slot(&class->shape, jb_hidden_field_new());
	}
	class->is_laid_out = true;
}

jb_object *jb_instance_new(jb_class *class)
{
	if (UNEXPECTED(!class->is_laid_out)) {
		lay_out(class);
	}
	uint32_t count = MIN(class->shape.slot_count, MAX_INLINE_SLOTS);
	jb_instance *instance =
		(jb_instance *) jb_heap_allocate(class, sizeof(*instance) + count * sizeof(jb_hosted_value), count);

	jb_composite_start(&instance->composite);
	instance->slots = instance->storage;
	jb_values_clear(instance->storage, count);
	return &instance->composite.object;
}

static void grow_instance(jb_instance *instance, uint32_t slot_count)
{
	jb_hosted_value *slots = pecalloc(slot_count, sizeof(jb_hosted_value), true);

	memcpy(slots, instance->slots, instance->composite.object.length * sizeof(jb_hosted_value));
	if (instance->slots != instance->storage) {
		pefree(instance->slots, true);
	}
	instance->slots = slots;
	instance->composite.object.length = slot_count;
}

jb_hosted_value *jb_instance_slot_slowly(jb_object *object, jb_field *field)
{
	jb_class *class = object->class;
	jb_shape *shape = &class->shape;

	if (shape->layout == JB_LAYOUT_STRING) {
		return jb_string_field((jb_string *) object, field);
	}
	if (shape->layout == JB_LAYOUT_CLASS) {
		bool is_own = field->member.owner == class && strcmp(field->member.name, "findings") == 0;
		return is_own ? &((jb_class *) object)->findings : NULL;
	}
	uint32_t slot = find_slot(shape, field);
	if (slot == shape->slot_count) {
		if (shape->layout != JB_LAYOUT_INSTANCE || !jb_class_may_be_subtype(class, field->member.owner)) {
			return NULL;
		}
		add_slot(shape, field);
	}
	if (slot >= object->length) {
		grow_instance((jb_instance *) object, shape->slot_count);
	}
	field->last_use = (jb_slot_cache){class, slot};
	return &((jb_instance *) object)->slots[slot];
}
