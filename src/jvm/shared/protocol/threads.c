#include "support/zend.h"

#include "jvm/shared/protocol/threads.h"
#include "jvm/start/platform.h"
#include "support/signals.h"

#include <pthread.h>

#define LEAST_STACK_SIZE ((size_t) 8 * 1024 * 1024)
#define MOST_STACK_SIZE ((size_t) 256 * 1024 * 1024)

bool jb_start_thread(void *(*run)(void *context), void *context)
{
	jb_signal_mask mask = jb_signals_block();
	pthread_attr_t attributes;
	pthread_t thread;

	pthread_attr_init(&attributes);
	pthread_attr_setdetachstate(&attributes, PTHREAD_CREATE_DETACHED);
	pthread_attr_setstacksize(&attributes, MAX(MIN(jb_platform_stack_limit(), MOST_STACK_SIZE), LEAST_STACK_SIZE));
	int failure = pthread_create(&thread, &attributes, run, context);
	pthread_attr_destroy(&attributes);
	jb_signals_restore(mask);
	errno = failure;
	return failure == 0;
}
