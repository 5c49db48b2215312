/*
 * Stands in front of the JDK's method for loading a library. It refuses one that the host has, and opens any other
 * first, so that PHP's symbols do not displace the library's.
 */

#ifndef JB_JVM_PROCESS_LIBRARY_GUARD_H
#define JB_JVM_PROCESS_LIBRARY_GUARD_H

#include "jvm/core/vm.h"

/* Does nothing on a JDK that has no such method. */
void jb_jvm_guard_libraries(JNIEnv *env);

#endif
