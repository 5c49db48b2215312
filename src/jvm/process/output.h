/* Joins Output.java to PHP's output. */

#ifndef JB_JVM_PROCESS_OUTPUT_H
#define JB_JVM_PROCESS_OUTPUT_H

#include "jvm/core/vm.h"

/* The class, with its native method bound; or NULL with an exception pending. */
jclass jb_jvm_output_class(JNIEnv *env);

#endif
