/* Calls Java methods through JNI: one invoker for each kind of call and type of result. */

#ifndef JB_JVM_INVOKE_H
#define JB_JVM_INVOKE_H

#include "jvm/vm.h"

bool jb_jvm_prepare(JNIEnv *env, jb_target *target);

#endif
