/*
 * Keeps other strands out while one is in the middle of something that they would find half done: an include, an
 * autoloader, or a walk over data that PHP marks against recursion, as json_encode() does.
 *
 * That would be a deadlock if the strand were waiting for them, so there are exceptions. A callback that was made
 * during a load is part of its work, as when a whole application runs inside one `require`. Outside an autoloader, a
 * strand that is blocked on another thread lets them in. And so does any that has kept them out for a second.
 */

#ifndef JB_BRIDGE_THREADS_ADMISSION_H
#define JB_BRIDGE_THREADS_ADMISSION_H

#include "bridge/threads/connections.h"
#include "bridge/threads/overridden_call.h"

/* How far loading had come at some moment. */
typedef struct {
	uint32_t files; /* included so far */
	bool in_autoloader;
} jb_load_moment;

/* What a strand was in the middle of when it last stopped running. */
typedef struct jb_activity {
	/* The strand keeps these up itself. */
	uint32_t waits; /* so far */
	uint32_t comparisons; /* under way, which may be of the elements of two arrays */
	bool is_sleeping;
	jb_overridden_call overridden_call;

	struct jb_activity *next; /* among those that may keep others out */
	struct jb_activity **link; /* NULL unless it is among them */
	uint32_t file; /* the newest that it is including, counted from 1 */
	const HashTable *classes; /* that it is autoloading, or NULL */
	bool is_walking;
	uint32_t noted_waits;
	jb_attachment *threads[JB_VM_COUNT];

	uint32_t excused_file;
	bool classes_are_excused;
	uint64_t first_refusal; /* the time, or 0 */
	uint64_t blocked_since; /* likewise */
} jb_activity;

jb_load_moment jb_load_now(void);

/* Reads from the engine what the strand that ran last is doing. */
void jb_activity_note(jb_activity *activity);

/* Whether the others' activities let a strand run that dates from `start`. */
bool jb_activities_admit(const jb_activity *own, jb_load_moment start);

bool jb_activities_load_class(const jb_activity *own, zend_string *lowercase_name);

/* For a strand that has ended. */
void jb_activity_forget(jb_activity *activity);

/* For when only the running strand is left. */
void jb_activities_forget_all(jb_activity *own);

#endif
