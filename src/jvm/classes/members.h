/* Lists a class's members through JVMTI. Reflection would load their types, and fail for any that is absent. */

#ifndef JB_JVM_CLASSES_MEMBERS_H
#define JB_JVM_CLASSES_MEMBERS_H

#include "jvm/core/vm.h"

bool jb_jvm_members(JNIEnv *env, jb_class_id id, jb_member_visitor visit, void *context);

/* The methods and constructors alone. */
bool jb_jvm_methods(JNIEnv *env, jb_class_id id, jb_member_visitor visit, void *context);

#endif
