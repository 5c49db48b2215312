/*
 * What the PHP lock is made of: a lock that costs one atomic instruction while nobody else wants it.
 * Under ZTS, where no two threads share an engine, it is never really taken.
 */

#ifndef JB_BRIDGE_THREADS_LIGHT_LOCK_H
#define JB_BRIDGE_THREADS_LIGHT_LOCK_H

#include "support/zend.h"

#include "support/thread.h"

#include <stdatomic.h>

#ifdef ZTS
#define JB_THREADS_SHARE_PHP false
#else
#define JB_THREADS_SHARE_PHP true
#endif

extern atomic_bool jb_light_lock_is_taken;
extern atomic_uint jb_light_lock_waiters;

/* Whether a waiter has been woken and has yet to try. Until it has, a release need wake no other. */
extern atomic_bool jb_light_lock_is_waking;

void jb_light_lock_wait(void);
void jb_light_lock_wake(void);

static inline void jb_light_lock_take(void)
{
	if (!JB_THREADS_SHARE_PHP) {
		return;
	}
	if (JB_SINGLE_THREADED) {
		atomic_store_explicit(&jb_light_lock_is_taken, true, memory_order_relaxed);
	} else if (atomic_exchange_explicit(&jb_light_lock_is_taken, true, memory_order_acquire)) {
		jb_light_lock_wait();
	}
}

static inline bool jb_light_lock_is_wanted(void)
{
	return atomic_load_explicit(&jb_light_lock_waiters, memory_order_relaxed) > 0;
}

/* With no fence, this may miss a thread that has just begun to wait. That thread looks again a millisecond later. */
static inline void jb_light_lock_release(void)
{
	if (JB_THREADS_SHARE_PHP) {
		atomic_store_explicit(&jb_light_lock_is_taken, false, memory_order_release);
	}
	if (jb_light_lock_is_wanted() && !jb_light_lock_is_waking) {
		jb_light_lock_wake();
	}
}

/* Gives up the PHP lock until another thread has taken it, or for a millisecond. It must then be taken again. */
void jb_light_lock_pass(void);

/* Forgets every other thread, as the child of a fork must. */
void jb_light_lock_reset(bool is_taken);

#endif
