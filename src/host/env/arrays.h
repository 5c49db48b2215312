/*
 * Makes arrays, and lends them PHP's strings.
 *
 * A byte[] made from a PHP string borrows that string's bytes until a pointer is asked for, an element is written, or
 * the array outlives the call. A short one is copied at once.
 */

#ifndef JB_HOST_ENV_ARRAYS_H
#define JB_HOST_ENV_ARRAYS_H

#include "host/env/env.h"

/* Up to here, copying a PHP string costs less than borrowing it and copying later. */
#define JB_LONGEST_COPIED_BYTES 256

/* An array of zeros or nulls. Throws and returns NULL for a negative length, or if there is no room. */
jb_object *jb_array_new(jb_env *env, jb_class *class, jlong length);

/* A byte[] that holds a copy. Fails likewise. */
jb_object *jb_array_from_bytes(jb_env *env, const char *bytes, size_t length);

char *jb_array_copy_borrowed(jb_env *env, jb_array *array);

/* Elements that may be written. Throws and returns NULL if there is no room for them. */
static zend_always_inline char *jb_array_own_elements(jb_env *env, jb_array *array)
{
	return EXPECTED(array->elements != array->lent) ? array->elements : jb_array_copy_borrowed(env, array);
}

size_t jb_array_size(const jb_array *array);

/* Whether an array of objects can hold a value. */
static zend_always_inline bool jb_array_takes(const jb_object *array, const jb_object *value)
{
	jb_class *component = array->class->component;
	return !value || component == value->class || component == jb_core.object
		|| jb_class_may_be_subtype(value->class, component);
}

/* These throw ArrayIndexOutOfBoundsException and return false for what is outside the array. */
bool jb_array_check_index(jb_env *env, const jb_object *array, jint index);
bool jb_array_check_range(jb_env *env, const jb_object *array, jint start, jint length);

jbyteArray jb_lend_bytes(jb_env *env, const char *bytes, size_t length);
void jb_reclaim_bytes(jb_env *env, jbyteArray reference);

/* Ends the loans that a jump left open. Unless the strings are still `readable`, an array that lives on gets zeros. */
void jb_arrays_end_loans(jb_env *env, bool readable);

#endif
