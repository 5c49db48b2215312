/*
 * Intercepts Java's loading of a JNI library. One that the host has loaded is refused. Any other is first opened as the
 * host would open it, so that PHP's symbols do not displace the library's.
 */

#ifndef JB_JVM_PROCESS_LIBRARY_GUARD_H
#define JB_JVM_PROCESS_LIBRARY_GUARD_H

#include "jvm/core/vm.h"

/* Does nothing on a JDK that has no such method. */
void jb_jvm_guard_libraries(JNIEnv *env);

#endif
