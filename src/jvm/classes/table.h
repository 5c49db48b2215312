/*
 * The table of the classes that PHP has met, by the numbers that the bridge knows them by. A class carries its number
 * as a JVMTI tag. The table's reference to a class that can be unloaded is weak, and its entry stays after it has gone;
 * runtime/jni/provider.h says when such a reference may be used.
 */

#ifndef JB_JVM_CLASSES_TABLE_H
#define JB_JVM_CLASSES_TABLE_H

#include "jvm/core/vm.h"

const jb_class_description *jb_jvm_class_description(jb_class_id id);

/* Numbers a class at first sight. Returns 0 on failure. */
jb_class_id jb_jvm_class_id(JNIEnv *env, jclass class);

/* The highest number so far. */
jb_class_id jb_jvm_class_count(void);

bool jb_jvm_is_linked(jclass class);

/* These are the runtime's operations of the same names. */
jb_class_id jb_jvm_find_class(JNIEnv *env, const char *name, jb_class_id context, bool invent);
jb_class_id jb_jvm_class_of(JNIEnv *env, jobject object, jb_class_id guess);
void jb_jvm_describe(JNIEnv *env, jb_class_id id, jb_class_description *description);
bool jb_jvm_supertypes(JNIEnv *env, jb_class_id id, jb_class_visitor visit, void *context);
bool jb_jvm_initialize(JNIEnv *env, jb_class_id id);

#endif
