/*
 * Fields, and where an instance keeps their values.
 *
 * A class lays out the fields that it has when its first instance is made. But a stand-in gains fields, and even a
 * superclass, after that. Such a field takes the next free slot when it is first used, and an older instance grows.
 */

#ifndef JB_HOST_CLASSES_FIELD_H
#define JB_HOST_CLASSES_FIELD_H

#include "host/classes/member.h"

/* A field's slot in the class of the object that it was last used on. */
typedef struct {
	const jb_class *class;
	uint32_t slot;
} jb_slot_cache;

typedef struct jb_field {
	jb_hosted_member member;
	jb_hosted_value static_value;
	bool is_constant; /* its definition gave it a value */
	const char *unset_because; /* why a static field has not been given its value; or NULL */
	jb_slot_cache last_use;
} jb_field;

jb_field *jb_field_add(jb_class *class, const char *name, const char *descriptor, uint32_t flags);

/* NULL for NULL, or a method. */
static zend_always_inline jb_field *jb_as_field(jb_hosted_member *member)
{
	return member && !jb_member_is_method(member) ? (jb_field *) member : NULL;
}

/* A field of any object, which no class lists: see calls/borrowers.h. */
jb_field *jb_hidden_field_new(void);

/* An object with zeroed fields, of a class whose layout is JB_LAYOUT_INSTANCE. */
jb_object *jb_instance_new(jb_class *class);

jb_hosted_value *jb_instance_slot_slowly(jb_object *object, jb_field *field);

/* NULL if the object has no such field. The slot may move when another is asked for. */
static zend_always_inline jb_hosted_value *jb_instance_slot(jb_object *object, jb_field *field)
{
	bool is_cached = field->last_use.class == object->class && field->last_use.slot < object->length;
	return EXPECTED(is_cached) ? &((jb_instance *) object)->slots[field->last_use.slot]
							   : jb_instance_slot_slowly(object, field);
}

#endif
