/* A request's use of the host, which the first one starts. These are jb_provider's operations, and take the lock. */

#ifndef JB_HOST_REQUEST_H
#define JB_HOST_REQUEST_H

#include "runtime/jni/provider.h"

JNIEnv *jb_request_attach(jb_error *error);
void jb_request_end(void);
bool jb_request_take_error(JNIEnv *jni, jb_error *error);

#endif
