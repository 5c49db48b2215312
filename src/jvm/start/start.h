/* Starts the process's JVM, or brings one that runs up to date with a script's class path. */

#ifndef JB_JVM_START_START_H
#define JB_JVM_START_START_H

#include "jvm/core/vm.h"

/*
 * Makes sure that the JVM runs with the settings' class path and options and then the given ones, and returns the
 * calling thread's env.
 */
JNIEnv *jb_jvm_start_embedded(const jb_string_list *class_path, const jb_string_list *options, jb_error *error);

#endif
