#include "support/zend.h"

#include "support/thread.h"

typedef struct exit_handler {
	struct exit_handler *next;
	void (*run)(void);
} exit_handler;

void jb_thread_on_exit(void (*handler)(void))
{
	exit_handler *first = jb_exit_handlers_get();

	for (const exit_handler *known = first; known; known = known->next) {
		if (known->run == handler) {
			return;
		}
	}
	exit_handler *added = pemalloc(sizeof(*added), true);
	*added = (exit_handler){first, handler};
	jb_exit_handlers_set(added);
}

void jb_exit_handlers_run(void *handlers)
{
	for (exit_handler *handler = handlers, *next; handler; handler = next) {
		next = handler->next;
		handler->run();
		free(handler);
	}
}
