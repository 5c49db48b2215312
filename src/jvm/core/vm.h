/* The process's one JVM: what the rest of src/jvm/ knows of it, and access to its tool interface (JVMTI). */

#ifndef JB_JVM_CORE_VM_H
#define JB_JVM_CORE_VM_H

#include "runtime/jni/provider.h"
#include "support/string_list.h"

#include <jvmti.h>
#include <stdatomic.h>

#define JB_JVM_JNI_VERSION JNI_VERSION_10

/* Paths within a Java home. */
#if defined(_WIN32)
#define JB_JVM_LIBRARY "bin\\server\\jvm.dll"
#define JB_JVM_JAVA_LIBRARY "bin\\java.dll"
#define JB_JVM_LAUNCHER "java.exe"
#elif defined(__APPLE__)
#define JB_JVM_LIBRARY "lib/server/libjvm.dylib"
#define JB_JVM_JAVA_LIBRARY "lib/libjava.dylib"
#define JB_JVM_LAUNCHER "java"
#else
#define JB_JVM_LIBRARY "lib/server/libjvm.so"
#define JB_JVM_JAVA_LIBRARY "lib/libjava.so"
#define JB_JVM_LAUNCHER "java"
#endif

/* Filled in once, by the start. */
typedef struct {
	JavaVM *vm;
	jvmtiEnv *tools;
	jobject system_loader;
	jobject platform_loader;
	jclass object_class;
	jclass enum_class;
	char *home;
	jb_string_list options; /* the user's, without the defaults */
	jlong heap_limit;
	int version; /* the feature release, such as 17 */
	bool checks_jni; /* it runs with -Xcheck:jni */
	atomic_bool is_running; /* set last, when the rest is ready */
} jb_jvm_state;

extern jb_jvm_state jb_jvm;

/* Calls a JVMTI function, and tells whether it succeeded. */
#define JB_JVMTI(function, ...) ((*jb_jvm.tools)->function(jb_jvm.tools, __VA_ARGS__) == JVMTI_ERROR_NONE)

/* A new JVMTI environment, whose tags and events are its own; or NULL. */
jvmtiEnv *jb_jvm_new_tools(jvmtiCapabilities capabilities);

void jb_jvm_deallocate(void *jvmti_memory);

/* The provider's functions of these names. */
jobject jb_jvm_make_global(JNIEnv *env, jobject local);
uint64_t jb_jvm_identity(JNIEnv *env, jobject object);

/* Whether the boot or the platform loader defined a class. */
bool jb_jvm_is_jdk_class(JNIEnv *env, jclass class);

/* A function of the library that holds java.base's native methods, or NULL. */
void *jb_jvm_java_library_symbol(const char *name);

#endif
