#include "host/heap/lock.h"

#include <stdatomic.h>

#define YIELD_NANOSECONDS 1000

jb_mutex jb_host_mutex = JB_MUTEX_INITIALIZER;

/* How many threads want the lock, and how many will when they are woken. */
static atomic_uint waiting;
static atomic_uint sleeping;

static void take_mutex(void)
{
	jb_mutex_lock(&jb_host_mutex);
}

static void release_mutex(void)
{
	jb_mutex_unlock(&jb_host_mutex);
}

void jb_lock_take(void)
{
	if (!jb_mutex_try_lock(&jb_host_mutex)) {
		waiting++;
		take_mutex();
		waiting--;
	}
}

void jb_lock_yield(void)
{
	/* A mutex is not fair, so one that is wanted must be left alone for long enough. */
	if (!JB_SINGLE_THREADED) {
		release_mutex();
		if (waiting > 0 || sleeping > 0) {
			jb_thread_sleep(YIELD_NANOSECONDS);
		}
		take_mutex();
	}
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
	sleeping++;
	if (milliseconds > 0) {
		jb_condition_wait_for(condition, &jb_host_mutex, milliseconds);
	} else {
		jb_condition_wait(condition, &jb_host_mutex);
	}
	sleeping--;
	if (was_skipped) {
		release_mutex();
	}
}
