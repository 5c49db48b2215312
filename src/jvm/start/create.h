/* Loads libjvm and calls JNI_CreateJavaVM. A JVM that fails half-way would end the process; here it is an error. */

#ifndef JB_JVM_START_CREATE_H
#define JB_JVM_START_CREATE_H

#include "jvm/core/vm.h"

typedef struct {
	bool is_embedded;
	bool may_use_stdout;
	void (*on_exit)(void); /* called when the JVM is about to end the process */
} jb_jvm_manner;

/* Sets jb_jvm.vm, and attaches the calling thread. Once a JVM has failed to start, so does every later call. */
JNIEnv *jb_jvm_create(const char *home, const jb_string_list *options, jb_jvm_manner wanted, jb_error *error);

#endif
