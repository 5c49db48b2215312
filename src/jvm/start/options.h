/*
 * The JVM's options. A JVM that rejects one may end the process, and can never be created again, so the user's are
 * checked beforehand, if need be by a dry run of `java -version`.
 */

#ifndef JB_JVM_START_OPTIONS_H
#define JB_JVM_START_OPTIONS_H

#include "support/error.h"
#include "support/string_list.h"

/* Adds the user's options: those of jnibridge.jvm_options, and then the given ones. */
bool jb_jvm_options_gather(jb_string_list *options, const jb_string_list *given, jb_error *error);

/* Fails unless a JVM that is running has all of them. */
bool jb_jvm_options_match(const jb_string_list *options, const jb_string_list *running, jb_error *error);

/* Adds to `all` the defaults that suit a PHP process, then the user's options, then the size of the stack. */
void jb_jvm_options_complete(jb_string_list *all, const jb_string_list *options);

bool jb_jvm_options_have_jni_checked(const jb_string_list *options);
bool jb_jvm_options_name_stdout(const jb_string_list *options);

/* Checks the form of each, then tries those that could fail on the home's `java`. */
bool jb_jvm_options_check(const jb_string_list *options, const char *home, jb_error *error);

#endif
