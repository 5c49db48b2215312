/* The JavaVM: how native threads come by an env. */

#ifndef JB_HOST_JNI_VM_H
#define JB_HOST_JNI_VM_H

#include "host/env/env.h"

/* JNI_VERSION_24, whichever JDK built the module. */
#define JB_JNI_VERSION 0x00180000

extern const struct JNIInvokeInterface_ jb_invocation_functions;

bool jb_jni_version_is_supported(jint version);

jint jb_get_java_vm(jb_env *env, JavaVM **vm);

#endif
