/* The JavaVM: how native threads come by an env. */

#ifndef JB_HOST_JNI_VM_H
#define JB_HOST_JNI_VM_H

#include "runtime/jni/provider.h"
#include "support/shared_library.h"

extern const struct JNIInvokeInterface_ jb_invocation_functions;

bool jb_jni_version_is_supported(jint version);

/* JNI_GetCreatedJavaVMs. */
extern const jb_shared_symbol jb_vm_finder;

#endif
