/* Lists a class's members through JVMTI. Reflection would load their types, and fail for any that is absent. */

#ifndef JB_JVM_CLASSES_MEMBERS_H
#define JB_JVM_CLASSES_MEMBERS_H

#include "jvm/core/vm.h"

/* The runtime's members(). */
bool jb_jvm_members(JNIEnv *env, jb_class_id id, jb_member_visitor visit, void *context);

/* Only the methods and constructors, and of those only the ones that have all the flags. */
bool jb_jvm_methods(JNIEnv *env, jb_class_id id, uint32_t required_flags, jb_member_visitor visit, void *context);

#endif
