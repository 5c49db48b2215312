/* The jobs that `java` would finish before it ends: those of executors that have been shut down. */

#ifndef JB_JVM_PROCESS_JOBS_H
#define JB_JVM_PROCESS_JOBS_H

#include "jvm/core/vm.h"

/* The runtime's await_jobs(). */
bool jb_jvm_await_jobs(JNIEnv *env);

#endif
