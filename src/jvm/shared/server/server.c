#include "jvm/shared/server/server.h"

#include <sys/eventfd.h>
#include <time.h>

jb_server_state jb_server = {.lock = JB_MUTEX_INITIALIZER, .changed = JB_CONDITION_INITIALIZER};
JB_THREAD_LOCAL jb_visit *jb_current_visit;

void jb_log(const char *format, ...)
{
	char moment[32];
	va_list arguments;

	va_start(arguments, format);
	char *text = jb_format_va(format, arguments);
	va_end(arguments);
	(void) strftime(moment, sizeof(moment), "%F %T", gmtime_r(&(time_t){time(NULL)}, &(struct tm){0}));
	(void) fprintf(stderr, "[%s UTC] jnibridge: %s\n", moment, text);
	free(text);
}

void jb_ring_porter(void)
{
	eventfd_write(jb_server.bell, 1);
}

void jb_retire(const char *reason)
{
	if (atomic_compare_exchange_strong(&jb_server.retirement, &(const char *){NULL}, reason)) {
		jb_ring_porter();
	}
}
