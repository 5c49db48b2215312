/*
 * Postpones the signals that ask a process to end, such as that of Ctrl-C, for work that must tidy up first. A signal
 * that the script handles or ignores is left alone. Blocking them would not do: another thread would take them.
 */

#ifndef JB_SUPPORT_STOP_SIGNALS_H
#define JB_SUPPORT_STOP_SIGNALS_H

#include <stdbool.h>
#include <stddef.h>

/* Holds may nest, and overlap between threads. The last release raises the signal that came, if any did. */
void jb_stop_signals_hold(void);
void jb_stop_signals_release(void);

bool jb_stop_signal_came(void);

/* For stop_signals.c, from the file of each system. */
void jb_stop_signals_divert(void (*handler)(int));
void jb_stop_signals_restore(void (*handler)(int));
void jb_stop_signal_raise(int number);

#endif
