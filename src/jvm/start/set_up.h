/* What every new JVM needs before its first operation, whether it is embedded or shared. */

#ifndef JB_JVM_START_SET_UP_H
#define JB_JVM_START_SET_UP_H

#include "jvm/core/vm.h"

/* Fills in the rest of jb_jvm, and installs the guards. Belongs within jb_gate_run(). */
bool jb_jvm_set_up(JNIEnv *env, jb_error *error);

#endif
