/*
 * JNI's functions that get and set fields. They are inline, so that table.c compiles each for its type.
 * `flags` is 0 or JB_ACC_STATIC, and `holder` is the class for a static field.
 */

#ifndef JB_HOST_JNI_FIELDS_H
#define JB_HOST_JNI_FIELDS_H

#include "host/bytecode/initializers.h"
#include "host/env/errors.h"
#include "host/env/lacks.h"
#include "host/env/references.h"

static inline void jb_wrong_field(jb_env *env, const jb_field *field, const char *problem)
{
	jb_misuse(env, "the field %s.%s %s", field->member.owner->java_name, field->member.name, problem);
}

static zend_always_inline jb_hosted_value *jb_static_slot(jb_env *env, jb_field *field, bool writes)
{
	if (EXPECTED(field->member.owner->state == JB_CLASS_READY && !field->unset_because)
		|| jb_static_field_prepare(env, field, writes)) {
		return &field->static_value;
	}
	jb_lack_report(env);
	return NULL;
}

static zend_always_inline jb_hosted_value *jb_require_slot(
	jb_env *env, uint32_t flags, jb_type type, jobject holder, jfieldID id, bool writes)
{
	jb_field *field = jb_require_member(env, id, JB_TICKET_FIELD);

	if (UNEXPECTED(!field)) {
		return NULL;
	}
	if (UNEXPECTED((field->member.flags & JB_ACC_STATIC) != flags)) {
		jb_wrong_field(env, field, flags ? "is not static" : "is static");
		return NULL;
	}
	if (UNEXPECTED((field->member.type == JB_TYPE_OBJECT) != (type == JB_TYPE_OBJECT))) {
		jb_wrong_field(env, field, type == JB_TYPE_OBJECT ? "holds a primitive" : "holds an object");
		return NULL;
	}
	if (flags) {
		return jb_require_class(env, holder) ? jb_static_slot(env, field, writes) : NULL;
	}
	jb_object *object = jb_require(env, holder, "the object");
	jb_hosted_value *slot = object ? jb_instance_slot(object, field) : NULL;
	if (UNEXPECTED(object && !slot)) {
		jb_misuse(env, "an instance of %s has no field %s.%s", object->class->java_name, field->member.owner->java_name,
			field->member.name);
	}
	return slot;
}

static zend_always_inline jvalue jb_get_field(jb_env *env, uint32_t flags, jb_type type, jobject holder, jfieldID id)
{
	const jb_hosted_value *slot = jb_require_slot(env, flags, type, holder, id, false);

	if (!slot) {
		return (jvalue){.j = 0};
	}
	return type == JB_TYPE_OBJECT ? (jvalue){.l = jb_local_new(env, slot->object)} : slot->primitive;
}

static zend_always_inline void jb_set_field(
	jb_env *env, uint32_t flags, jb_type type, jobject holder, jfieldID id, jvalue value)
{
	jb_hosted_value *slot = jb_require_slot(env, flags, type, holder, id, true);
	jb_object *object;

	if (slot && type != JB_TYPE_OBJECT) {
		/* The JVM keeps only the lowest bit of a boolean. */
		slot->primitive = jb_widen(type, type == JB_TYPE_BOOLEAN ? (jvalue){.z = value.z & 1} : value);
	} else if (slot && jb_resolve(env, value.l, "the value", &object)) {
		jb_store(&slot->object, jb_retain(object));
	}
}

#endif
