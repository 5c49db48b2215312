#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif

#include "support/thread.h"

#include <sched.h>
#include <time.h>

#define NANOSECONDS_PER_SECOND 1000000000L

void jb_mutex_lock(jb_mutex *mutex)
{
	pthread_mutex_lock(mutex);
}

void jb_mutex_unlock(jb_mutex *mutex)
{
	pthread_mutex_unlock(mutex);
}

void jb_condition_wait(jb_condition *condition, jb_mutex *mutex)
{
	pthread_cond_wait(condition, mutex);
}

bool jb_condition_wait_for(jb_condition *condition, jb_mutex *mutex, unsigned milliseconds)
{
	struct timespec deadline;
	clock_gettime(CLOCK_REALTIME, &deadline);
	long nanoseconds = deadline.tv_nsec + (long) (milliseconds % 1000) * 1000000L;
	deadline.tv_sec += (time_t) (milliseconds / 1000) + nanoseconds / NANOSECONDS_PER_SECOND;
	deadline.tv_nsec = nanoseconds % NANOSECONDS_PER_SECOND;
	return pthread_cond_timedwait(condition, mutex, &deadline) == 0;
}

void jb_condition_wake_one(jb_condition *condition)
{
	pthread_cond_signal(condition);
}

void jb_condition_wake_all(jb_condition *condition)
{
	pthread_cond_broadcast(condition);
}

void jb_thread_yield(void)
{
	sched_yield();
}

bool jb_thread_sleep(uint32_t nanoseconds)
{
	return nanosleep(&(struct timespec){.tv_nsec = nanoseconds}, NULL) == 0;
}

bool jb_thread_stack(char **lowest, size_t *size)
{
#ifdef __APPLE__
	*size = pthread_get_stacksize_np(pthread_self());
	*lowest = (char *) pthread_get_stackaddr_np(pthread_self()) - *size;
	return true;
#else
	pthread_attr_t attributes;
	if (pthread_getattr_np(pthread_self(), &attributes) != 0) {
		return false;
	}
	bool known = pthread_attr_getstack(&attributes, (void **) lowest, size) == 0;
	pthread_attr_destroy(&attributes);
	return known;
#endif
}

static pthread_key_t exit_key;

static void create_exit_key(void)
{
	pthread_key_create(&exit_key, jb_exit_handlers_run);
}

void *jb_exit_handlers_get(void)
{
	static pthread_once_t once = PTHREAD_ONCE_INIT;

	pthread_once(&once, create_exit_key);
	return pthread_getspecific(exit_key);
}

void jb_exit_handlers_set(void *handlers)
{
	pthread_setspecific(exit_key, handlers);
}

void jb_thread_exit(void)
{
	pthread_exit(NULL);
}

uint64_t jb_monotonic_nanoseconds(void)
{
	struct timespec now;
	clock_gettime(CLOCK_MONOTONIC, &now);
	return (uint64_t) now.tv_sec * NANOSECONDS_PER_SECOND + (uint64_t) now.tv_nsec;
}

double jb_timestamp(void)
{
	struct timespec now;
	clock_gettime(CLOCK_REALTIME, &now);
	return (double) now.tv_sec + (double) now.tv_nsec / NANOSECONDS_PER_SECOND;
}

void jb_thread_around_fork(void (*before)(void), void (*after)(void))
{
	pthread_atfork(before, after, NULL);
}

void jb_thread_on_fork(void (*handler)(void))
{
	pthread_atfork(NULL, NULL, handler);
}
