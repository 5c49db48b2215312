/*
 * Frees what is dead on PHP's heap and the runtimes' taken together. Each side's own collector takes the other's
 * references for roots, so neither can free a cycle through both: a callback that leads, through a wrapper, back to the
 * Java object that owns it. pressure.h decides when to collect.
 */

#ifndef JB_BRIDGE_MEMORY_COLLECTOR_H
#define JB_BRIDGE_MEMORY_COLLECTOR_H

#include "support/zend.h"

/* When a collection may have the JVM run a full one of its own, which is what takes the time. */
typedef enum {
	JB_FORCE_FOR_NEW_OBJECTS, /* if some of its objects are held only by callbacks, of which one is new */
	JB_FORCE_FOR_OBJECTS, /* new or not */
	JB_FORCE_FOR_CALLBACKS, /* if it owns any callbacks */
	JB_FORCE_ALWAYS,
} jb_forcing;

/* Runs destructors, which may throw. `collect_php` is PHP's own collector; the result is the sum of its counts. */
int jb_collect(jb_forcing forcing, int (*collect_php)(void));

void jb_collector_end_request(void);

#endif
