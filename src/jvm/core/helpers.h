/* The Java classes of src/jvm/java/, compiled into the module. Each is defined in the system loader at first use. */

#ifndef JB_JVM_CORE_HELPERS_H
#define JB_JVM_CORE_HELPERS_H

#include "jvm/core/vm.h"

/* A global reference that lasts for the process. NULL if there is no such helper, or with an exception pending. */
jclass jb_jvm_helper(JNIEnv *env, const char *internal_name);

/* Defines one that needs no others once more, in another loader. Returns a local reference. */
jclass jb_jvm_helper_copy(JNIEnv *env, const char *internal_name, jobject loader);

#endif
