#include "support/workers.h"

#include "support/zend.h"

#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <unistd.h>

/* Some systems' default is as little as 128 KiB. */
#define STACK_SIZE ((size_t) 1 << 20)

typedef struct {
	pthread_t thread;
	void (*work)(void *context, size_t worker);
	void *context;
	size_t number;
} worker_thread;

size_t jb_workers_available(void)
{
	long count = sysconf(_SC_NPROCESSORS_ONLN);
#ifdef CPU_COUNT
	cpu_set_t allowed;
	if (sched_getaffinity(0, sizeof(allowed), &allowed) == 0) {
		count = CPU_COUNT(&allowed);
	}
#endif
	return (size_t) MIN(MAX(count, 1), JB_MOST_WORKERS);
}

static void *run_worker(void *argument)
{
	const worker_thread *worker = argument;
	worker->work(worker->context, worker->number);
	return NULL;
}

void jb_workers_run(size_t count, void (*work)(void *context, size_t worker), void *context)
{
	worker_thread workers[JB_MOST_WORKERS];
	size_t started = 1;
	pthread_attr_t attributes;
	sigset_t all;
	sigset_t before;

	pthread_attr_init(&attributes);
	pthread_attr_setstacksize(&attributes, STACK_SIZE);
	sigfillset(&all);
	pthread_sigmask(SIG_SETMASK, &all, &before);
	for (; started < count; started++) {
		workers[started] = (worker_thread){.work = work, .context = context, .number = started};
		if (pthread_create(&workers[started].thread, &attributes, run_worker, &workers[started]) != 0) {
			break;
		}
	}
	pthread_sigmask(SIG_SETMASK, &before, NULL);
	pthread_attr_destroy(&attributes);

	work(context, 0);
	while (--started) {
		pthread_join(workers[started].thread, NULL);
	}
}
