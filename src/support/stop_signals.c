#include "support/stop_signals.h"

#include "support/thread.h"

#include <signal.h>

static jb_mutex lock = JB_MUTEX_INITIALIZER;
static size_t holds;
static volatile sig_atomic_t postponed;

static void postpone(int number)
{
	postponed = number;
}

void jb_stop_signals_hold(void)
{
	jb_mutex_lock(&lock);
	if (holds++ == 0) {
		jb_stop_signals_divert(postpone);
	}
	jb_mutex_unlock(&lock);
}

void jb_stop_signals_release(void)
{
	int number = 0;

	jb_mutex_lock(&lock);
	if (--holds == 0) {
		jb_stop_signals_restore(postpone);
		number = postponed;
		postponed = 0;
	}
	jb_mutex_unlock(&lock);
	if (number) {
		jb_stop_signal_raise(number);
	}
}

bool jb_stop_signal_came(void)
{
	return postponed != 0;
}
