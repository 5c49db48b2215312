/* Lets a script end as `java` would: first the executors that have been shut down finish their queued jobs. */

#ifndef JB_JVM_PROCESS_JOBS_H
#define JB_JVM_PROCESS_JOBS_H

#include "jvm/core/vm.h"

/* The runtime's await_jobs(). */
bool jb_jvm_await_jobs(JNIEnv *env);

#endif
