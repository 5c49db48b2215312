/* Strings and byte arrays between PHP and the JVM. But for the first, these are operations of the runtime. */

#ifndef JB_JVM_CALLS_STRINGS_H
#define JB_JVM_CALLS_STRINGS_H

#include "jvm/core/vm.h"

void jb_jvm_strings_start(JNIEnv *env);

jstring jb_jvm_new_string(JNIEnv *env, const char *bytes, size_t length, jb_text_survey survey);
zend_string *jb_jvm_read_string(JNIEnv *env, jstring string);

jbyteArray jb_jvm_lend_bytes(JNIEnv *env, const char *bytes, size_t length);
void jb_jvm_reclaim_bytes(JNIEnv *env, jbyteArray array);

#endif
