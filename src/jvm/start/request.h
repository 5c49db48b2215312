/*
 * What a request holds while it uses the JVM.
 *
 * To Java each request is a thread of its own: PHP's thread attaches at the request's first use of the JVM, and
 * detaches at its end. Clearing a lasting thread's fields would be quicker, but would miss what libraries keep under
 * the thread's identity, and the native buffers that the JDK frees only when a thread ends.
 */

#ifndef JB_JVM_START_REQUEST_H
#define JB_JVM_START_REQUEST_H

#include "jvm/core/vm.h"

/* The runtime's attach() and end_request(). */
JNIEnv *jb_jvm_attach_request(jb_error *error);
void jb_jvm_end_request(void);

#endif
