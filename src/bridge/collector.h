/*
 * Frees what is dead on PHP's heap and the runtimes' taken together. Each side's own collector takes the other's
 * references for roots, so neither can free a cycle through both: a callback that leads, through a wrapper, back to the
 * Java object that owns it. pressure.h decides when to collect.
 */

#ifndef JB_BRIDGE_COLLECTOR_H
#define JB_BRIDGE_COLLECTOR_H

#include "support/zend.h"

/* When a collection may have the JVM run a full one of its own, which is what takes the time. */
typedef enum {
	JB_FORCE_FOR_OBJECTS, /* if only callbacks hold some of its objects */
	JB_FORCE_FOR_CALLBACKS, /* if it owns any callbacks */
	JB_FORCE_ALWAYS,
} jb_forcing;

typedef struct {
	int cycle_members; /* as gc_collect_cycles() counts them */
	bool ran_destructors; /* they may have revived something, so their objects wait for the next collection */
} jb_collection;

/* Runs destructors, which may throw. `collect_php` is PHP's own collector. */
jb_collection jb_collect(jb_forcing forcing, int (*collect_php)(void));

void jb_collector_end_request(void);

#endif
