/* Threads for a job that ends before the call does. They get no signals, and may use nothing of PHP's request. */

#ifndef JB_SUPPORT_WORKERS_H
#define JB_SUPPORT_WORKERS_H

#include <stddef.h>

#define JB_MOST_WORKERS 8

/* How many processors this process may use, up to JB_MOST_WORKERS. */
size_t jb_workers_available(void);

/*
 * Runs `work` on up to `count` threads at once, and waits for them. Worker 0 is the calling thread, and the only one
 * that is sure to run, so the workers must share the job out as they go.
 */
void jb_workers_run(size_t count, void (*work)(void *context, size_t worker), void *context);

#endif
