/* What a script might have meant by a class that the JVM lacks. */

#ifndef JB_JVM_CLASSES_ABSENCE_H
#define JB_JVM_CLASSES_ABSENCE_H

#include "jvm/core/vm.h"

/* Adds to a stored error a class of a similar name, or else the class path. */
void jb_jvm_explain_absence(JNIEnv *env, const char *name, const jb_string_list *class_path, jb_error *error);

#endif
