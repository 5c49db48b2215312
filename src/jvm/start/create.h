/* Loads libjvm and calls JNI_CreateJavaVM. A JVM that fails half-way would end the process; here it is an error. */

#ifndef JB_JVM_START_CREATE_H
#define JB_JVM_START_CREATE_H

#include "jvm/core/vm.h"

/* Sets jb_jvm.vm, and attaches the calling thread. Once a JVM has failed to start, so does every later call. */
JNIEnv *jb_jvm_create(const char *home, const jb_string_list *options, jb_error *error);

#endif
