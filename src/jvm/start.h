/* Starts the process's JVM, attaches PHP's threads to it, and ends it. */

#ifndef JB_JVM_START_H
#define JB_JVM_START_H

#include "jvm/vm.h"
#include "support/string_list.h"

/*
 * Makes sure that the JVM runs with the settings' class path and options and then the given ones, and returns the
 * calling thread's env.
 */
JNIEnv *jb_jvm_start(const jb_string_list *class_path, const jb_string_list *options, jb_error *error);

/* The calling thread's env in a JVM that runs. */
JNIEnv *jb_jvm_attach_thread(jb_error *error);

/* The user's options, with which it runs. */
const jb_string_list *jb_jvm_running_options(void);

#endif
