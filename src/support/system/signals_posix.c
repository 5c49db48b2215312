#include "support/zend.h"

#include "support/signals.h"

#include <pthread.h>
#include <stdatomic.h>

#define MASK_BITS 64

/* Bit N stands for signal N + 1. A word can be read by any thread, and in the child of a fork. */
static _Atomic uint64_t script_mask;

void (*jb_signals_before_blocking)(void);

static sigset_t set_of(const int *numbers, size_t count)
{
	sigset_t signals;

	sigemptyset(&signals);
	for (size_t i = 0; i < count; i++) {
		sigaddset(&signals, numbers[i]);
	}
	return signals;
}

jb_signal_mask jb_signals_block(void)
{
	static const int numbers[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGALRM, SIGVTALRM, SIGPROF, SIGCHLD,
		SIGWINCH, SIGTSTP, SIGCONT, SIGTTIN, SIGTTOU, SIGIO, SIGURG, SIGXCPU};
	sigset_t signals = set_of(numbers, JB_COUNT(numbers));
	sigset_t previous;

#ifdef SIGRTMIN
	/* Where there are no real-time signals, the JVM keeps SIGUSR2. */
	sigaddset(&signals, SIGUSR2);
	for (int offset = 0; offset < JB_JVM_SIGNAL_OFFSET; offset++) {
		sigaddset(&signals, SIGRTMIN + offset);
	}
#endif
	pthread_sigmask(SIG_BLOCK, &signals, &previous);
	return previous;
}

void jb_signals_restore(jb_signal_mask previous)
{
	pthread_sigmask(SIG_SETMASK, &previous, NULL);
}

void jb_signals_admit_faults(void)
{
	static const int numbers[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL};
	sigset_t signals = set_of(numbers, JB_COUNT(numbers));

	pthread_sigmask(SIG_UNBLOCK, &signals, NULL);
}

void jb_signals_note_script_mask(void)
{
	sigset_t signals;
	uint64_t mask = 0;

	pthread_sigmask(SIG_BLOCK, NULL, &signals);
	for (int bit = 0; bit < MASK_BITS && bit + 1 < NSIG; bit++) {
		mask |= (uint64_t) (sigismember(&signals, bit + 1) == 1) << bit;
	}
	script_mask = mask;
}

void jb_signals_take_script_mask(void)
{
	uint64_t mask = script_mask;
	sigset_t signals;

	sigemptyset(&signals);
	for (int bit = 0; bit < MASK_BITS; bit++) {
		if (mask >> bit & 1) {
			sigaddset(&signals, bit + 1);
		}
	}
	pthread_sigmask(SIG_SETMASK, &signals, NULL);
}
