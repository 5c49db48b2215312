/*
 * Arrays, and JNI's array functions. Native code is given a pointer to the array's own elements, never to a copy.
 *
 * A byte[] made from a PHP string borrows that string's bytes until a pointer is asked for, an element is written, or
 * the array outlives the call. A short one is copied at once.
 */

#ifndef JB_HOST_ENV_ARRAYS_H
#define JB_HOST_ENV_ARRAYS_H

#include "host/env/env.h"

/* Up to here, copying a PHP string costs less than borrowing it and copying later. */
#define JB_LONGEST_COPIED_BYTES 256

/* Any element type will do. */
#define JB_TYPE_ANY_PRIMITIVE JB_TYPE_VOID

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

/* Throws ArrayIndexOutOfBoundsException and returns false for a range outside the array. */
bool jb_array_check_range(jb_env *env, const jb_object *array, jint start, jint length);

jbyteArray jb_lend_bytes(jb_env *env, const char *bytes, size_t length);
void jb_reclaim_bytes(jb_env *env, jbyteArray reference);

/* Ends the loans that a jump left open. Unless the strings are still `readable`, an array that lives on gets zeros. */
void jb_arrays_end_loans(jb_env *env, bool readable);

jarray jb_new_primitive_array(jb_env *env, jb_type type, jsize length);
jobjectArray jb_new_object_array(jb_env *env, jsize length, jclass component, jobject initial);
jobject jb_get_array_element(jb_env *env, jobjectArray reference, jsize index);
void jb_set_array_element(jb_env *env, jobjectArray reference, jsize index, jobject value);
jsize jb_get_array_length(jb_env *env, jarray reference);
void *jb_get_elements(jb_env *env, jb_type type, jarray reference, jboolean *is_copy);
void jb_release_elements(jb_env *env, jb_type type, jarray reference, const void *elements, jint mode);
void jb_get_region(jb_env *env, jb_type type, jarray reference, jsize start, jsize length, void *buffer);
void jb_set_region(jb_env *env, jb_type type, jarray reference, jsize start, jsize length, const void *buffer);

#endif
