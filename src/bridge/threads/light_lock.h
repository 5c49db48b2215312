/*
 * The lock that says whose turn it is to run PHP. A turn that nobody else wants costs one atomic instruction.
 * Under ZTS, where no two threads share an engine, it is never really taken.
 */

#ifndef JB_BRIDGE_THREADS_LIGHT_LOCK_H
#define JB_BRIDGE_THREADS_LIGHT_LOCK_H

#include "support/zend.h"

#include "support/thread.h"

#include <stdatomic.h>

#ifdef ZTS
#define JB_TURNS_ARE_TAKEN false
#else
#define JB_TURNS_ARE_TAKEN true
#endif

extern atomic_bool jb_turn_taken;
extern atomic_uint jb_turn_waiters;

/* Whether a waiter has been woken and has yet to try. Until it has, a release need wake no other. */
extern atomic_bool jb_turn_is_waking;

void jb_turn_wait(void);
void jb_turn_wake(void);

static inline void jb_turn_take(void)
{
	if (!JB_TURNS_ARE_TAKEN) {
		return;
	}
	if (JB_SINGLE_THREADED) {
		atomic_store_explicit(&jb_turn_taken, true, memory_order_relaxed);
	} else if (atomic_exchange_explicit(&jb_turn_taken, true, memory_order_acquire)) {
		jb_turn_wait();
	}
}

static inline bool jb_turn_is_wanted(void)
{
	return atomic_load_explicit(&jb_turn_waiters, memory_order_relaxed) > 0;
}

/* With no fence, this may miss a thread that has just begun to wait. That thread looks again a millisecond later. */
static inline void jb_turn_give_up(void)
{
	if (JB_TURNS_ARE_TAKEN) {
		atomic_store_explicit(&jb_turn_taken, false, memory_order_release);
	}
	if (jb_turn_is_wanted() && !jb_turn_is_waking) {
		jb_turn_wake();
	}
}

/* Gives up the turn until another thread has taken it, or for a millisecond. It must then be taken again. */
void jb_turn_pass(void);

/* Forgets every other thread, as the child of a fork must. */
void jb_turn_reset(bool is_taken);

#endif
