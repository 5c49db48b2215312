/* Keeps optional work to a small share of the time. */

#ifndef JB_BRIDGE_MEMORY_ALLOWANCE_H
#define JB_BRIDGE_MEMORY_ALLOWANCE_H

#include <stdbool.h>
#include <stdint.h>

/* In nanoseconds. Only `most` is set at first. */
typedef struct {
	int64_t most; /* that can be saved up, and that it starts with */
	int64_t left;
	uint64_t until; /* the time that it is reckoned up to */
} jb_allowance;

/* Adds the share of the time that has passed, and returns whether any is left. */
bool jb_allowance_open(jb_allowance *allowance);

/* Takes off the time since it was opened. */
void jb_allowance_charge(jb_allowance *allowance);

#endif
