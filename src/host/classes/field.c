#include "host/classes/field.h"

/* Keeps an instance small enough that its block is never refused. */
#define MAX_INLINE_SLOTS 1024

jb_field *jb_field_add(jb_class *class, const char *name, const char *descriptor, uint32_t flags)
{
	return jb_member_add(class, sizeof(jb_field), name, descriptor, flags);
}

jb_object *jb_instance_new(jb_class *class)
{
	uint32_t count = MIN(class->shape.slot_count, MAX_INLINE_SLOTS);
	jb_instance *instance =
		(jb_instance *) jb_heap_allocate_zeroed(class, sizeof(*instance) + count * sizeof(jb_hosted_value), count);

	instance->slots = instance->storage;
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
	uint32_t slot = 0;

	while (slot < shape->slot_count && shape->slots[slot].field != field) {
		slot++;
	}
	if (slot == shape->slot_count) {
		if (shape->layout != JB_LAYOUT_INSTANCE || !jb_class_may_be_subtype(class, field->member.owner)) {
			return NULL;
		}
		shape->slots = safe_perealloc(shape->slots, slot + 1, sizeof(jb_slot_use), 0, true);
		shape->slots[shape->slot_count++] = (jb_slot_use){field, field->member.type == JB_TYPE_OBJECT};
	}
	if (slot >= object->length) {
		grow_instance((jb_instance *) object, shape->slot_count);
	}
	field->last_use = (jb_slot_cache){class, slot};
	return &((jb_instance *) object)->slots[slot];
}
