/* Makes a thread of PHP's known to the running JVM, as JNI requires before that thread's first call. */

#ifndef JB_JVM_CORE_ATTACHMENT_H
#define JB_JVM_CORE_ATTACHMENT_H

#include "jvm/core/vm.h"

#define JB_JVM_THREAD_NAME "php"

/* The calling thread's env. A thread that this attaches is detached when it exits, if not before. */
JNIEnv *jb_jvm_attach_thread(jb_error *error);

/* Does nothing if the calling thread is not attached. It runs Java code, so a Fiber must pass the gate first. */
void jb_jvm_detach_thread(void);

#endif
