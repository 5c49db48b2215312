/*
 * Calls from PHP to Java methods. An invoker passes the gate and makes one JNI call; there is one for each kind of call
 * and type of result. Some of the JDK's methods, such as Class.forName(), look at the class that called them, and JNI
 * gives them none. Those are called from within Caller.java instead.
 */

#ifndef JB_JVM_CALLS_INVOKERS_H
#define JB_JVM_CALLS_INVOKERS_H

#include "jvm/core/vm.h"
#include "support/thread.h"

/* Unless it is NULL, a copy of Caller in another loader, which the calling thread's calls are to come from. */
extern JB_THREAD_LOCAL jclass jb_jvm_caller;

/* Makes such a copy ready. Fails with an exception pending. */
bool jb_jvm_bind_caller(JNIEnv *env, jclass caller);

/* The runtime's prepare(): chooses the target's invoker. */
bool jb_jvm_prepare(JNIEnv *env, jb_jni_target *target);

#endif
