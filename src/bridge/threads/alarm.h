/*
 * Asks each request to look at its heaps the next time that it enters the bridge. The engine's own interrupt would come
 * sooner, but it makes pcntl run signal handlers, and PHP's function JIT loses its registers at one.
 */

#ifndef JB_BRIDGE_THREADS_ALARM_H
#define JB_BRIDGE_THREADS_ALARM_H

#include "support/zend.h"

#include <stdatomic.h>

extern atomic_uint jb_alarm_rings;
extern ZEND_EXT_TLS unsigned jb_alarm_answered_rings;

/* What looks at the heaps. It may run destructors, and returns false if one has thrown. Set when the module starts. */
extern bool (*jb_alarm_answer)(void);

/* Any thread may call it, under any lock. */
void jb_alarm_ring(void);

static zend_always_inline bool jb_alarm_is_ringing(void)
{
	return atomic_load_explicit(&jb_alarm_rings, memory_order_relaxed) != jb_alarm_answered_rings;
}

#endif
