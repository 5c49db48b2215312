#include "inliner/program/stage.h"

#include "support/thread.h"

/* Fewer items than this do not pay for a thread. */
#define ITEMS_PER_WORKER 64

typedef struct {
	const char *name;
	size_t count;
	jb_task task;
	void *context;
	const jb_progress *progress;

	size_t next;
	bool stopped;
	size_t failed_item;
	jb_error failure;
} stage_state;

static jb_mutex state_lock = JB_MUTEX_INITIALIZER;

static size_t take_batch(stage_state *stage)
{
	jb_mutex_lock(&state_lock);
	size_t first = stage->stopped ? stage->count : stage->next;
	stage->next = MIN(first + JB_STAGE_BATCH, stage->count);
	jb_mutex_unlock(&state_lock);
	return first;
}

static void stop(stage_state *stage, size_t item, jb_error *error)
{
	jb_mutex_lock(&state_lock);
	if (!stage->stopped || item < stage->failed_item) {
		jb_error earlier = stage->failure;
		stage->failure = *error;
		stage->failed_item = item;
		*error = earlier;
	}
	stage->stopped = true;
	jb_mutex_unlock(&state_lock);
	jb_error_clear(error);
}

static void work(void *context, size_t worker)
{
	stage_state *stage = context;
	jb_error error = {0};

	for (size_t first; (first = take_batch(stage)) < stage->count;) {
		for (size_t item = first; item < MIN(first + JB_STAGE_BATCH, stage->count); item++) {
			if ((item == first && worker == 0 && !jb_progress_report(stage->progress, stage->name, first, stage->count))
				|| !stage->task(stage->context, item, worker, &error)) {
				stop(stage, item, &error);
				return;
			}
		}
	}
}

bool jb_stage_run(
	const char *name, size_t count, jb_task task, void *context, const jb_progress *progress, jb_error *error)
{
	stage_state stage = {.name = name, .count = count, .task = task, .context = context, .progress = progress};
	size_t worthwhile = count / ITEMS_PER_WORKER;
	size_t available = worthwhile > 1 ? jb_workers_available() : 1;

	jb_workers_run(MIN(available, worthwhile), work, &stage);
	if (stage.stopped) {
		*error = stage.failure;
		return false;
	}
	return jb_progress_report(progress, name, count, count);
}
