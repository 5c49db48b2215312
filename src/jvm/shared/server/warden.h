/* The warden starts the JVM and ends it. In between it does whatever the porter needs of Java, such as interrupting. */

#ifndef JB_JVM_SHARED_SERVER_WARDEN_H
#define JB_JVM_SHARED_SERVER_WARDEN_H

#include "support/error.h"

/* Returns false with errno set. */
bool jb_warden_start(void);

/* Waits until the JVM has started. Returns NULL, or why it has not. */
const jb_error *jb_warden_await_start(void);

/* Has it look at every session. Needs the server's lock. */
void jb_warden_wake(void);

/* Has it run Java's shutdown hooks, and waits for them as long as is reasonable. */
void jb_warden_run_hooks(void);

#endif
