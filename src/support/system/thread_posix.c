#include "support/zend.h"

#include "support/system/musl.h"
#include "support/thread.h"

#include <time.h>

#ifdef JB_MUSL
#include <sys/auxv.h>
#include <sys/resource.h>
#endif

#define NANOSECONDS_PER_SECOND 1000000000L

void jb_mutex_lock(jb_mutex *mutex)
{
	pthread_mutex_lock(mutex);
}

bool jb_mutex_try_lock(jb_mutex *mutex)
{
	return pthread_mutex_trylock(mutex) == 0;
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
	int64_t end = jb_wall_nanoseconds() + milliseconds * (NANOSECONDS_PER_SECOND / 1000);
	struct timespec deadline = {.tv_sec = end / NANOSECONDS_PER_SECOND, .tv_nsec = end % NANOSECONDS_PER_SECOND};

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

bool jb_thread_sleep(uint32_t nanoseconds)
{
	return nanosleep(&(struct timespec){.tv_nsec = nanoseconds}, NULL) == 0;
}

#ifdef JB_MUSL
/* Of the first thread's stack, musl reports only what is mapped so far. It may grow to the process's limit. */
static void add_room_to_grow(char **lowest, size_t *size)
{
	const size_t most_room = (size_t) 1 << 30;
	uintptr_t top = (uintptr_t) *lowest + *size;
	struct rlimit limit;

	/* The kernel's random bytes lie just above that stack's first frame, and so tell it from any other. */
	bool is_first = getauxval(AT_RANDOM) - (uintptr_t) *lowest < *size + getauxval(AT_PAGESZ);
	if (!is_first || getrlimit(RLIMIT_STACK, &limit) != 0) {
		return;
	}
	/* The limit also counts the arguments and the environment, which end with the program's path. */
	uintptr_t floor = getauxval(AT_EXECFN) + MAXPATHLEN - MIN(limit.rlim_cur, most_room);
	if (floor < (uintptr_t) *lowest) {
		*lowest -= (uintptr_t) *lowest - floor;
		*size = top - floor;
	}
}
#endif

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
#ifdef JB_MUSL
	if (known) {
		add_room_to_grow(lowest, size);
	}
#endif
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

static int64_t read_clock(clockid_t clock)
{
	struct timespec now;
	clock_gettime(clock, &now);
	return (int64_t) now.tv_sec * NANOSECONDS_PER_SECOND + now.tv_nsec;
}

uint64_t jb_monotonic_nanoseconds(void)
{
	return (uint64_t) read_clock(CLOCK_MONOTONIC);
}

int64_t jb_wall_nanoseconds(void)
{
	return read_clock(CLOCK_REALTIME);
}

void jb_thread_around_fork(void (*before)(void), void (*after)(void))
{
	pthread_atfork(before, after, NULL);
}

void jb_thread_on_fork(void (*handler)(void))
{
	pthread_atfork(NULL, NULL, handler);
}
