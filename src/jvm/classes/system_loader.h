/* Gives the system class loader its entries: by an option as far as that goes, and the rest afterwards. */

#ifndef JB_JVM_CLASSES_SYSTEM_LOADER_H
#define JB_JVM_CLASSES_SYSTEM_LOADER_H

#include "jvm/core/vm.h"

/* The entries in front of the first that holds a separator, and so cannot stand in an option. They are borrowed. */
jb_string_list jb_jvm_leading_entries(const jb_string_list *entries);

/* Adds the option that gives a new JVM those entries. */
void jb_jvm_class_path_add_option(jb_string_list *options, const jb_string_list *entries);

/* Belongs within jb_gate_run(); fails with an exception pending. */
bool jb_jvm_append_to_class_path(JNIEnv *env, const char *path);

#endif
