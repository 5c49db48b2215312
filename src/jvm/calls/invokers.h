/*
 * Calls from PHP to Java methods. An invoker passes the gate and makes one JNI call; there is one for each kind of call
 * and type of result. Some of the JDK's methods, such as Class.forName(), look at the class that called them, and JNI
 * gives them none. Those are called from within Caller.java instead.
 */

#ifndef JB_JVM_CALLS_INVOKERS_H
#define JB_JVM_CALLS_INVOKERS_H

#include "jvm/core/vm.h"

/* The runtime's prepare(): chooses the target's invoker. */
bool jb_jvm_prepare(JNIEnv *env, jb_jni_target *target);

#endif
