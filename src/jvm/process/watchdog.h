/*
 * Brings max_execution_time into Java. PHP's timer only sets a flag, which Java never reads, and two seconds later
 * ends the process. The watchdog, a daemon thread, reads that flag for each request and interrupts its thread.
 * It does the same for a script that another thread's callback has ended.
 */

#ifndef JB_JVM_PROCESS_WATCHDOG_H
#define JB_JVM_PROCESS_WATCHDOG_H

#include "jvm/core/vm.h"

/* Fails with an exception pending. */
void jb_watchdog_start(JNIEnv *env);

/* Ends the watch, and gives its thread a last job. */
void jb_watchdog_retire(void (*job)(JNIEnv *env));

/* The runtime's wake_script(). */
void jb_watchdog_wake_script(bool is_wanted);

/* These two bracket the calling thread's request. */
void jb_watchdog_watch(JNIEnv *env);
void jb_watchdog_release(JNIEnv *env);

#endif
