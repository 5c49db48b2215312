/* The running JVM, as the files of this folder share it, and calls by name for what is done rarely. */

#ifndef JB_JVM_VM_H
#define JB_JVM_VM_H

#include "runtime/jni/provider.h"

#include <jvmti.h>

#define JB_JVM_JNI_VERSION JNI_VERSION_10

/* Filled in once, by the start. */
typedef struct {
	const jb_runtime_client *client;
	JavaVM *vm;
	jvmtiEnv *tools;
	jobject system_loader;
	jobject platform_loader;
	jclass object_class;
	char *home;
	int version; /* the feature release, such as 17 */
	bool checks_jni; /* it runs with -Xcheck:jni */
} jb_jvm_state;

extern jb_jvm_state jb_jvm;

/* Calls a JVMTI function, and tells whether it succeeded. */
#define JB_JVMTI(function, ...) ((*jb_jvm.tools)->function(jb_jvm.tools, __VA_ARGS__) == JVMTI_ERROR_NONE)

/* A further JVMTI environment, whose tags and events are its own; or NULL. */
jvmtiEnv *jb_jvm_new_tools(jvmtiCapabilities capabilities);

void jb_jvm_deallocate(void *jvmti_memory);

/* Whether the boot or the platform loader defined a class. */
bool jb_jvm_is_jdk_class(JNIEnv *env, jclass class);

/* A function of the library that holds java.base's native methods, or NULL. */
void *jb_jvm_java_library_symbol(const char *name);

/*
 * The functions below run Java code, so they belong behind the gate, whose frame takes their local references. Given
 * a NULL object or with an exception pending they do nothing and return zero: a chain of them needs one check.
 */

jclass jb_jvm_class(JNIEnv *env, const char *internal_name);
jvalue jb_jvm_call(JNIEnv *env, jobject object, const char *name, const char *descriptor, ...);
jvalue jb_jvm_call_static(JNIEnv *env, jclass class, const char *name, const char *descriptor, ...);
jobject jb_jvm_new(JNIEnv *env, jclass class, const char *descriptor, ...);

/* A String from either form of UTF-8. */
jstring jb_jvm_text(JNIEnv *env, const char *text);

bool jb_jvm_register(JNIEnv *env, jclass class, const char *name, const char *descriptor, void *function);

void jb_jvm_throw(JNIEnv *env, const char *internal_name, const char *message);

/* Clears the pending exception if it is an instance of the named class. */
bool jb_jvm_catch(JNIEnv *env, const char *internal_name);

/* Turns a pending exception into a failure that says what was being done. Returns true if none is pending. */
bool jb_jvm_check(JNIEnv *env, const char *doing, jb_error *error);

#endif
