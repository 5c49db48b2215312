/*
 * JNI's functions for arrays of primitives. Native code is given a pointer to the array's own elements, never to a
 * copy. They are inline, so that table.c compiles each for its element type.
 */

#ifndef JB_HOST_JNI_ARRAYS_H
#define JB_HOST_JNI_ARRAYS_H

#include "host/env/arrays.h"
#include "host/env/errors.h"
#include "host/env/references.h"

/* Any element type will do. */
#define JB_TYPE_ANY_PRIMITIVE JB_TYPE_VOID

static zend_always_inline jsize jb_get_array_length(jb_env *env, jarray reference)
{
	const jb_object *object = jb_require(env, reference, "the array");

	if (object && !object->class->component) {
		jb_wrong_object(env, object, "the array", "an array");
		return 0;
	}
	return object ? (jsize) object->length : 0;
}

static zend_always_inline jarray jb_new_primitive_array(jb_env *env, jb_type type, jsize length)
{
	return jb_local_adopt(env, jb_array_new(env, jb_core.arrays[type], length));
}

static zend_always_inline jb_array *jb_require_primitive_array(jb_env *env, jb_type type, jarray reference)
{
	jb_object *object = jb_require(env, reference, "the array");

	if (UNEXPECTED(!object)) {
		return NULL;
	}
	bool takes_any = type == JB_TYPE_ANY_PRIMITIVE;
	if (takes_any ? object->class->shape.layout != JB_LAYOUT_PRIMITIVE_ARRAY : object->class != jb_core.arrays[type]) {
		jb_wrong_object(env, object, "the array", takes_any ? "a primitive array" : jb_core.arrays[type]->java_name);
		return NULL;
	}
	return (jb_array *) object;
}

static zend_always_inline void *jb_get_elements(jb_env *env, jb_type type, jarray reference, jboolean *is_copy)
{
	jb_array *array = jb_require_primitive_array(env, type, reference);
	char *elements = array ? jb_array_own_elements(env, array) : NULL;

	if (elements) {
		jb_pin(&array->object);
		if (is_copy) {
			*is_copy = JNI_FALSE;
		}
	}
	return elements;
}

static zend_always_inline void jb_release_elements(
	jb_env *env, jb_type type, jarray reference, const void *elements, jint mode)
{
	jb_array *array = elements ? jb_require_primitive_array(env, type, reference) : NULL;

	/* HotSpot ends a critical section whatever the mode and the pointer. */
	if (array && (type == JB_TYPE_ANY_PRIMITIVE || (mode != JNI_COMMIT && elements == array->elements))) {
		jb_unpin(&array->object);
	}
}

/* NULL also if there is nothing to copy. */
static zend_always_inline jb_array *jb_require_array_region(
	jb_env *env, jb_type type, jarray reference, jsize start, jsize length, const void *buffer)
{
	jb_array *array = jb_require_primitive_array(env, type, reference);

	if (!array || !jb_array_check_range(env, &array->object, start, length) || length == 0) {
		return NULL;
	}
	if (!buffer) {
		jb_misuse(env, "the buffer is null");
		return NULL;
	}
	return array;
}

static zend_always_inline void jb_get_region(
	jb_env *env, jb_type type, jarray reference, jsize start, jsize length, void *buffer)
{
	const jb_array *array = jb_require_array_region(env, type, reference, start, length, buffer);
	size_t size = jb_types[type].size;

	if (array) {
		memmove(buffer, array->elements + start * size, length * size);
	}
}

static zend_always_inline void jb_set_region(
	jb_env *env, jb_type type, jarray reference, jsize start, jsize length, const void *buffer)
{
	jb_array *array = jb_require_array_region(env, type, reference, start, length, buffer);
	char *elements = array ? jb_array_own_elements(env, array) : NULL;
	size_t size = jb_types[type].size;

	if (elements) {
		memmove(elements + start * size, buffer, length * size);
	}
}

#endif
