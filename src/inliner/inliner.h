/*
 * Accessor inlining, from files to files:
 *
 * 1. container.c and reading.c read the classes of the inputs and the class path into a program.
 * 2. accessor.c works out what can stand for each accessor; twins.c, patterns.c, usage.c and hazards.c keep the
 *    unsafe ones.
 * 3. rewrite.c writes each affected class. A class may object, say to its new size, and then the plan is made again.
 * 4. check.c checks the new bytes, and output.c writes them.
 */

#ifndef JB_INLINER_INLINER_H
#define JB_INLINER_INLINER_H

#include "inliner/files/container.h"
#include "inliner/accessors/patterns.h"

/* One run. Between jb_inlining_init() and jb_inlining_run(), open the inputs and then the class path. */
typedef struct {
	jb_program program;
	jb_containers containers;
	jb_keep_pattern *patterns;
	size_t pattern_count;
	bool dry_run;
	bool strip_signature;
	jb_progress progress;

	jb_accessor *accessors;
} jb_inlining;

void jb_inlining_init(jb_inlining *inlining);
bool jb_inlining_run(jb_inlining *inlining, jb_error *error);
void jb_inlining_free(jb_inlining *inlining);

#endif
