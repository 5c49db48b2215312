/* JNI's functions for objects, their classes, IDs and fields. */

#ifndef JB_HOST_JNI_OBJECTS_H
#define JB_HOST_JNI_OBJECTS_H

#include "host/env/env.h"

/* An object with zeroed fields. Throws InstantiationException and returns NULL if the class can have none. */
jb_object *jb_object_new(jb_env *env, jb_class *class);

/* What a primitive field holds once it is set. The JVM keeps only the lowest bit of a boolean. */
static zend_always_inline jvalue jb_field_value(jb_type type, jvalue value)
{
	return jb_widen(type, type == JB_TYPE_BOOLEAN ? (jvalue){.z = value.z & 1} : value);
}

jobject jb_allocate_object(jb_env *env, jclass reference);
jclass jb_get_object_class(jb_env *env, jobject reference);
jclass jb_get_superclass(jb_env *env, jclass reference);
jboolean jb_is_instance_of(jb_env *env, jobject reference, jclass class_reference);
jboolean jb_is_assignable(jb_env *env, jclass subtype, jclass supertype);

/* `kind` is JB_HANDLE_METHOD or JB_HANDLE_FIELD, and `flags` 0 or JB_ACC_STATIC, here and below. */
void *jb_get_member_id(
	jb_env *env, int kind, uint32_t flags, jclass reference, const char *name, const char *descriptor);

/* `holder` is the class for a static field. */
jvalue jb_get_field(jb_env *env, uint32_t flags, jb_type type, jobject holder, jfieldID id);
void jb_set_field(jb_env *env, uint32_t flags, jb_type type, jobject holder, jfieldID id, jvalue value);

#endif
