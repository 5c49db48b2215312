/* The JVM's class path: the real paths of jars and folders, in order. It only grows. */

#ifndef JB_JVM_CLASSES_CLASS_PATH_H
#define JB_JVM_CLASSES_CLASS_PATH_H

#include "java/classpath/ledger.h"
#include "jvm/core/vm.h"

/* Adds the entries of jnibridge.classpath and then the given ones, as they are written. */
void jb_jvm_class_path_names(jb_string_list *names, const jb_string_list *given);

/* The two steps of java/classpath/ledger.h, for those. */
bool jb_jvm_class_path_gather(const jb_string_list *given, jb_gathering *found, jb_error *error);
bool jb_jvm_class_path_admit(jb_gathering *found, jb_error *error);

/* Replaces `entries` by the paths in `found` that the JVM does not have yet. */
void jb_jvm_class_path_list_new(const jb_gathering *found, jb_string_list *entries);

/* Records the entries that its option carried, once the JVM has started with it. */
void jb_jvm_class_path_begin(JNIEnv *env, const jb_string_list *entries);

/* Gives entries to the running JVM. Belongs within jb_gate_run(); fails with an exception pending. */
void jb_jvm_class_path_extend(JNIEnv *env, const jb_string_list *entries);

void jb_jvm_class_path_copy(jb_string_list *copy);

/* The runtime's count_namesakes() and explain_missing_class(). */
uint32_t jb_jvm_count_namesakes(const char *name);
void jb_jvm_explain_missing_class(JNIEnv *env, const char *name, jb_error *error);

#endif
