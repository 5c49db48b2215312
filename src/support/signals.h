/*
 * Keeps signals on the thread that runs the script. The system gives a signal to any thread that does not block it, so
 * every other thread blocks them all, and the script's mask is then that of the process.
 */

#ifndef JB_SUPPORT_SIGNALS_H
#define JB_SUPPORT_SIGNALS_H

#ifdef _WIN32
typedef int jb_signal_mask;
#else
#include <signal.h>
typedef sigset_t jb_signal_mask;
#endif

/*
 * The real-time signal that the JVM is given for itself, counted from SIGRTMIN. Those below it are left to PHP's timers
 * and the script, and Java's I/O uses the top few.
 */
#define JB_JVM_SIGNAL_OFFSET 12

/* Blocks the script's signals on the calling thread, and so on any thread that it starts. Returns the mask it had. */
jb_signal_mask jb_signals_block(void);
void jb_signals_restore(jb_signal_mask previous);

/* Unblocks the signals of faults, such as SIGSEGV. The JVM raises them in normal work, and a blocked one kills. */
void jb_signals_admit_faults(void);

/* Called where the script may be about to block those, as pcntl does while a handler runs. Set by the JVM's gate. */
extern void (*jb_signals_before_blocking)(void);

/* Records the calling thread's mask as the script's. */
void jb_signals_note_script_mask(void);

/* Gives the calling thread that mask, for a child process to inherit. */
void jb_signals_take_script_mask(void);

#endif
