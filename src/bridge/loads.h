/*
 * Keeps other strands out while one is in an include or an autoloader, where they would find a class or a file half
 * loaded. Two things would make that a deadlock, and are excepted. A callback that was made during the load is part of
 * its work, as when a whole application runs inside one `require`. And a load that has kept another strand out for a
 * second is taken to be waiting for it.
 */

#ifndef JB_BRIDGE_LOADS_H
#define JB_BRIDGE_LOADS_H

#include "support/zend.h"

/* How far loading had come at some moment. */
typedef struct {
	uint32_t files; /* included so far */
	bool in_autoloader;
} jb_load_moment;

/* What a strand was loading when it last stopped running. */
typedef struct jb_load {
	struct jb_load *next; /* among those that are loading something */
	struct jb_load **link; /* NULL unless it is among them */
	uint32_t file; /* the newest that it is including, counted from 1 */
	uint32_t autoloads;
	uint32_t excused_file;
	bool autoloads_are_excused;
	uint64_t first_refusal; /* the time, or 0 */
} jb_load;

jb_load_moment jb_load_now(void);

/* Reads from the engine what the strand that ran last is loading. */
void jb_load_note(jb_load *load);

/* Whether the loads of others let a strand run that dates from `start`. */
bool jb_loads_admit(const jb_load *own, jb_load_moment start);

/* For a strand that has ended. */
void jb_load_forget(jb_load *load);

/* For when only the running strand is left. */
void jb_loads_forget_all(jb_load *own);

#endif
