/* Runs one stage of the work, such as "reading": a task for each item, on all processors, with progress reports. */

#ifndef JB_INLINER_PROGRAM_STAGE_H
#define JB_INLINER_PROGRAM_STAGE_H

#include "support/error.h"
#include "support/workers.h"

/* A worker takes this many items at a time, from a multiple of it on, and does them in order. */
#define JB_STAGE_BATCH 16

/* `report` may be NULL. It runs on PHP's thread, and returns false to stop the work. */
typedef struct {
	bool (*report)(void *context, const char *stage, size_t done, size_t total);
	void *context;
} jb_progress;

static inline bool jb_progress_report(const jb_progress *progress, const char *stage, size_t done, size_t total)
{
	return !progress->report || progress->report(progress->context, stage, done, total);
}

/* `worker` is below JB_MOST_WORKERS, and no two tasks that run at once have the same. */
typedef bool (*jb_task)(void *context, size_t item, size_t worker, jb_error *error);

/* Of several failures it gives that of the first item, as one thread would. */
bool jb_stage_run(
	const char *name, size_t count, jb_task task, void *context, const jb_progress *progress, jb_error *error);

#endif
