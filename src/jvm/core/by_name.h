/*
 * JNI calls that look their class or method up by name each time, for work that is too rare to be worth caching IDs.
 *
 * They run Java code, so they belong within jb_gate_run(), which also frees the local references that they make. Given
 * a NULL object or with an exception pending they do nothing and return zero, so a chain of them needs only one check.
 */

#ifndef JB_JVM_CORE_BY_NAME_H
#define JB_JVM_CORE_BY_NAME_H

#include "jvm/core/vm.h"

jclass jb_jvm_class(JNIEnv *env, const char *internal_name);
jvalue jb_jvm_call(JNIEnv *env, jobject object, const char *name, const char *descriptor, ...);
jvalue jb_jvm_call_static(JNIEnv *env, jclass class, const char *name, const char *descriptor, ...);
jobject jb_jvm_new(JNIEnv *env, jclass class, const char *descriptor, ...);

/* A String from either form of UTF-8. */
jstring jb_jvm_text(JNIEnv *env, const char *text);
jobjectArray jb_jvm_texts(JNIEnv *env, const jb_string_list *texts);

bool jb_jvm_register(JNIEnv *env, jclass class, const char *name, const char *descriptor, void *function);

void jb_jvm_throw(JNIEnv *env, const char *internal_name, const char *message);

/* Clears the pending exception if it is an instance of the named class. */
bool jb_jvm_catch(JNIEnv *env, const char *internal_name);

/* Turns a pending exception into a failure that says what was being done. Returns true if none is pending. */
bool jb_jvm_check(JNIEnv *env, const char *doing, jb_error *error);

#endif
