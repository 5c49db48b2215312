/* What a request has in a shared JVM, and how it is taken back. These run on a visiting thread, with no lock held. */

#ifndef JB_JVM_SHARED_SERVER_REQUESTS_H
#define JB_JVM_SHARED_SERVER_REQUESTS_H

#include "jvm/shared/server/server.h"

/* Gives each request its own standard streams. Fails with an exception pending. */
void jb_requests_startup(JNIEnv *env);

/* For the session's thread, when it has attached. */
void jb_request_begin(jb_visit *visit);

/* Unless the request `has_ended` in order, the client is gone, and the last visitor calls jb_request_release(). */
void jb_request_end(jb_visit *visit, bool has_ended);

void jb_request_release(jb_visit *visit);

/* After an OutOfMemoryError: retires the JVM if no collection can make room. */
void jb_request_check_heap(jb_visit *visit);

#endif
