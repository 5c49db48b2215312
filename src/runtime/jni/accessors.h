/* JNI's functions for fields and array elements, chosen by type at run time. A failure is left pending. */

#ifndef JB_RUNTIME_JNI_ACCESSORS_H
#define JB_RUNTIME_JNI_ACCESSORS_H

#include "java/types.h"

/* `holder` is the class of a static field. */
jvalue jb_field_get(JNIEnv *env, jb_type type, jobject holder, jfieldID id, bool is_static);
void jb_field_set(JNIEnv *env, jb_type type, jobject holder, jfieldID id, bool is_static, jvalue value);

/* These three are for arrays of primitives. */
jarray jb_region_new_array(JNIEnv *env, jb_type element, jsize length);
void jb_region_get(JNIEnv *env, jb_type element, jarray array, jsize start, jsize count, void *values);
void jb_region_set(JNIEnv *env, jb_type element, jarray array, jsize start, jsize count, const void *values);

#endif
