#include "support/stop_signals.h"

#include "support/zend.h"

#include <signal.h>

static const int numbers[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ};
static struct sigaction earlier[JB_COUNT(numbers)];

/* The engine may have a handler of its own in place, which passes the signal on as the script has asked. */
static bool would_end_the_process(int number)
{
	struct sigaction action;

	zend_sigaction(number, NULL, &action);
	return action.sa_handler == SIG_DFL;
}

void jb_stop_signals_divert(void (*handler)(int))
{
	struct sigaction action = {.sa_handler = handler, .sa_flags = SA_RESTART | SA_ONSTACK};

	sigemptyset(&action.sa_mask);
	for (size_t i = 0; i < JB_COUNT(numbers); i++) {
		if (would_end_the_process(numbers[i])) {
			sigaction(numbers[i], &action, &earlier[i]);
		}
	}
}

/* A handler that the script has set in the meantime stays. */
void jb_stop_signals_restore(void (*handler)(int))
{
	for (size_t i = 0; i < JB_COUNT(numbers); i++) {
		struct sigaction current;
		if (sigaction(numbers[i], NULL, &current) == 0 && current.sa_handler == handler) {
			sigaction(numbers[i], &earlier[i], NULL);
		}
	}
}

void jb_stop_signal_raise(int number)
{
	kill(getpid(), number);
}
