/* Calls Java methods through JNI: one invoker for each kind of call and type of result. */

#ifndef JB_JVM_CALLS_INVOKERS_H
#define JB_JVM_CALLS_INVOKERS_H

#include "jvm/core/vm.h"

bool jb_jvm_prepare(JNIEnv *env, jb_target *target);

#endif
