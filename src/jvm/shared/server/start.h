/* Starts the server's JVM. */

#ifndef JB_JVM_SHARED_SERVER_START_H
#define JB_JVM_SHARED_SERVER_START_H

#include "runtime/jni/provider.h"

extern const jb_provider jb_server_provider;

/* Returns the calling thread's env, or NULL. */
JNIEnv *jb_server_start_jvm(jb_error *error);

#endif
