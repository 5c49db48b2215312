/* Keeps the JVM from loading a library that the host has, by standing in front of the JDK's own loading method. */

#ifndef JB_JVM_LIBRARY_GUARD_H
#define JB_JVM_LIBRARY_GUARD_H

#include "jvm/vm.h"

/* Does nothing on a JDK that has no such method, as before Java 15. */
void jb_jvm_guard_libraries(JNIEnv *env);

#endif
