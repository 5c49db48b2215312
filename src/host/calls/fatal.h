/* JNI's FatalError, which ends the request rather than the process, by jumping out of the calls in progress. */

#ifndef JB_HOST_CALLS_FATAL_H
#define JB_HOST_CALLS_FATAL_H

#include "host/env/env.h"

/* Releases the lock, and ends the request with a fatal error. The thread must be running PHP. */
ZEND_NORETURN void jb_end_request_fatally(jb_env *env, jb_error *error);

/* Refuses the running library, releases the lock, and ends the request or, on a native thread, that thread. */
ZEND_NORETURN void jb_fatal_error(jb_env *env, const char *message);

#endif
