/*
 * The one lock over the host's classes, heap and references. Every function of the host expects it held, unless it
 * says otherwise. It is not recursive, and is never held while native code or PHP runs.
 *
 * Where the C library can tell that the process has one thread, the lock is skipped. That cannot change between
 * jb_lock() and jb_unlock(), since the host itself starts no thread.
 */

#ifndef JB_HOST_HEAP_LOCK_H
#define JB_HOST_HEAP_LOCK_H

#include "support/thread.h"
#include "support/zend.h"

extern jb_mutex jb_host_mutex;

/* Readies the lock for forks. */
void jb_lock_start(void);

void jb_lock_take(void);

static zend_always_inline void jb_lock(void)
{
	if (UNEXPECTED(!JB_SINGLE_THREADED)) {
		jb_lock_take();
	}
}

static zend_always_inline void jb_unlock(void)
{
	if (UNEXPECTED(!JB_SINGLE_THREADED)) {
		jb_mutex_unlock(&jb_host_mutex);
	}
}

/* Lets other threads have the lock for a moment. */
void jb_lock_yield(void);

/* Lets go of the lock until the condition is signalled, with no limit for 0 milliseconds. May return early. */
void jb_lock_wait(jb_condition *condition, unsigned milliseconds);

#endif
