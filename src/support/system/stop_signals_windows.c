#include "support/stop_signals.h"

#include "support/zend.h"

#include <signal.h>

static const int numbers[] = {SIGINT, SIGBREAK, SIGTERM};

/* The C runtime shows a handler only in exchange for another. */
static void replace_handler(int number, void (*expected)(int), void (*wanted)(int))
{
	void (*found)(int) = signal(number, wanted);

	if (found != expected) {
		signal(number, found);
	}
}

void jb_stop_signals_divert(void (*handler)(int))
{
	for (size_t i = 0; i < JB_COUNT(numbers); i++) {
		replace_handler(numbers[i], SIG_DFL, handler);
	}
}

void jb_stop_signals_restore(void (*handler)(int))
{
	for (size_t i = 0; i < JB_COUNT(numbers); i++) {
		replace_handler(numbers[i], handler, SIG_DFL);
	}
}

void jb_stop_signal_raise(int number)
{
	raise(number);
}
