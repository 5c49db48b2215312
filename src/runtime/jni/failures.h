/* Turns a pending exception, or a provider's error, into the connection's failure. Nothing is left pending. */

#ifndef JB_RUNTIME_JNI_FAILURES_H
#define JB_RUNTIME_JNI_FAILURES_H

#include "runtime/jni/state.h"

/* Like jb_jni_fail(), where there may be no failure at all. Returns true if there is none. */
bool jb_jni_check(jb_connection *connection);

bool jb_jni_read_throwable(jb_connection *connection, jb_handle *throwable, jb_thrown **record);

#endif
