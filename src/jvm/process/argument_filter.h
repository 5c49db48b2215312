/*
 * Keeps the JVM's hooks out of the arguments that Java code sees.
 *
 * JNI takes the hooks as options named `vfprintf`, `abort` and `exit`, and HotSpot lists those among its arguments. A
 * library that starts another JVM with getInputArguments() would pass them to `java`, which takes one for a main class.
 */

#ifndef JB_JVM_PROCESS_ARGUMENT_FILTER_H
#define JB_JVM_PROCESS_ARGUMENT_FILTER_H

#include "jvm/core/vm.h"

/* For JVMTI's NativeMethodBind event. If the JDK lists the arguments with this method, puts a filter over `*code`. */
void jb_jvm_filter_arguments(JNIEnv *env, jmethodID method, void **code);

#endif
