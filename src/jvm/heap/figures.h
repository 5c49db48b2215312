/* The measurements that jnibridge_jvm_info() gives. */

#ifndef JB_JVM_HEAP_FIGURES_H
#define JB_JVM_HEAP_FIGURES_H

#include "jvm/core/vm.h"

typedef struct {
	jlong used;
	jlong committed;
	jlong max;
	jlong references;
	char version[64];
} jb_jvm_figures;

/* All that it gives. It owns the class path, and borrows the rest. */
typedef struct {
	const char *mode;
	long pid;
	const char *home;
	jb_string_list class_path;
	const jb_string_list *options;
	jb_jvm_figures figures;
} jb_jvm_description;

bool jb_jvm_measure(JNIEnv *env, jb_jvm_figures *figures, jb_error *error);

#endif
