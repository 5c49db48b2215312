/* Opens a home's JVM library and creates the process's one JVM, surviving a JVM that gives up half-way. */

#ifndef JB_JVM_START_CREATE_H
#define JB_JVM_START_CREATE_H

#include "jvm/core/vm.h"

/* Sets jb_jvm.vm, and attaches the calling thread. Once a JVM has failed to start, so does every later call. */
JNIEnv *jb_jvm_create(const char *home, const jb_string_list *options, jb_error *error);

#endif
