#include "host/heap/lock.h"

jb_mutex jb_host_mutex = JB_MUTEX_INITIALIZER;

static void take_mutex(void)
{
	jb_mutex_lock(&jb_host_mutex);
}

static void release_mutex(void)
{
	jb_mutex_unlock(&jb_host_mutex);
}

void jb_lock_start(void)
{
	jb_thread_around_fork(take_mutex, release_mutex);
	jb_thread_on_fork(release_mutex);
}

void jb_lock_wait(jb_condition *condition, unsigned milliseconds)
{
	const bool was_skipped = JB_SINGLE_THREADED;

	if (was_skipped) {
		take_mutex();
	}
	if (milliseconds > 0) {
		jb_condition_wait_for(condition, &jb_host_mutex, milliseconds);
	} else {
		jb_condition_wait(condition, &jb_host_mutex);
	}
	if (was_skipped) {
		release_mutex();
	}
}
