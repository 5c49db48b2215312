/* Finds out what Java's threads are doing, such as whether one waits for another. */

#ifndef JB_JVM_PROCESS_THREADS_H
#define JB_JVM_PROCESS_THREADS_H

#include "jvm/core/vm.h"

/* Lets the calling thread be found by its env. */
void jb_jvm_note_thread(JNIEnv *env);

/* Whether any living thread passes the test. */
bool jb_jvm_has_thread(JNIEnv *env, bool (*test)(JNIEnv *env, jthread thread, void *context), void *context);

/* The runtime's is_blocked(). */
bool jb_jvm_is_blocked(JNIEnv *blocked);

#endif
