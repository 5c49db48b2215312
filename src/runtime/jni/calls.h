/* The operations that call methods. */

#ifndef JB_RUNTIME_JNI_CALLS_H
#define JB_RUNTIME_JNI_CALLS_H

#include "runtime/jni/members.h"

/* The call() that suits a method which its provider has prepared. */
jb_call_operation *jb_jni_call_for(const jb_jni_member *method);

bool jb_jni_advance(jb_connection *connection, jb_handle *iterator, bool *has_next, jb_value *key, jb_value *value);

#endif
