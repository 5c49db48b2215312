/* The JVM's class path: the real paths of jars and folders, in order. It only grows. */

#ifndef JB_JVM_CLASS_PATH_H
#define JB_JVM_CLASS_PATH_H

#include "jvm/vm.h"
#include "support/string_list.h"

/* Checks a jar, a folder or a folder's jars (its name, a slash and a star), and adds those that are new. */
bool jb_jvm_class_path_resolve(jb_string_list *entries, const char *entry, jb_error *error);

/* The same for each entry of jnibridge.classpath. */
bool jb_jvm_class_path_resolve_setting(jb_string_list *entries, jb_error *error);

/* Adds the option that gives a new JVM its class path. */
void jb_jvm_class_path_add_option(jb_string_list *options, const jb_string_list *entries);

/* Records the entries that such an option carried, once the JVM has started with it. */
void jb_jvm_class_path_begin(JNIEnv *env, const jb_string_list *entries);

/* Adds those that the running JVM lacks. Belongs behind the gate; fails with an exception pending. */
void jb_jvm_class_path_extend(JNIEnv *env, const jb_string_list *entries);

void jb_jvm_class_path_copy(jb_string_list *copy);

void jb_jvm_explain_missing_class(JNIEnv *env, const char *name, jb_error *error);

#endif
