/* Keeps the process PHP's: Java may not end it, and Java's threads block PHP's signals. */

#ifndef JB_JVM_PROCESS_GUARD_H
#define JB_JVM_PROCESS_GUARD_H

#include "jvm/core/vm.h"
#include "support/thread.h"

/* Whether the calling thread has started another. Anyone may clear it. */
extern JB_THREAD_LOCAL bool jb_jvm_has_started_thread;

/* Fails with an exception pending. */
void jb_jvm_guard_process(JNIEnv *env);

/* What to bind in place of a native method's code; as a rule, that code. */
void *jb_jvm_guarded_native(void *code);

void JNICALL jb_jvm_on_thread_start(jvmtiEnv *tools, JNIEnv *env, jthread thread);

#endif
