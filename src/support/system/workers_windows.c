#include "support/workers.h"

#include "support/zend.h"

#include <process.h>

typedef struct {
	HANDLE thread;
	void (*work)(void *context, size_t worker);
	void *context;
	size_t number;
} worker_thread;

size_t jb_workers_available(void)
{
	SYSTEM_INFO system;
	GetSystemInfo(&system);
	return MIN(system.dwNumberOfProcessors, JB_MOST_WORKERS);
}

static unsigned __stdcall run_worker(void *argument)
{
	const worker_thread *worker = argument;
	worker->work(worker->context, worker->number);
	return 0;
}

void jb_workers_run(size_t count, void (*work)(void *context, size_t worker), void *context)
{
	worker_thread workers[JB_MOST_WORKERS];
	size_t started = 1;

	for (; started < count; started++) {
		workers[started] = (worker_thread){.work = work, .context = context, .number = started};
		workers[started].thread = (HANDLE) _beginthreadex(NULL, 0, run_worker, &workers[started], 0, NULL);
		if (!workers[started].thread) {
			break;
		}
	}
	work(context, 0);
	while (--started) {
		WaitForSingleObject(workers[started].thread, INFINITE);
		CloseHandle(workers[started].thread);
	}
}
