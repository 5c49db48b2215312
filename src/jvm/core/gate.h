/*
 * The gate: every call into Java code passes here, to make sure that Java can run at that point.
 *
 * The JVM runs Java only on a thread's own stack, and a Fiber has a stack of its own. So work that comes from a Fiber
 * is moved to the thread's stack, just below the frames that PHP left there.
 *
 * The usual call only asks jb_gate_is_open(), which compares the stack pointer with the thread's stack. Three rare
 * cases also need attention first: a thread's first call, the child of a fork, and an interrupt left over from a
 * timeout. Each sets `open_size` to 0, so that the same comparison fails and the call goes through jb_gate_pass().
 */

#ifndef JB_JVM_CORE_GATE_H
#define JB_JVM_CORE_GATE_H

#include "jvm/core/vm.h"
#include "support/thread.h"

/* One for each thread. */
typedef struct {
	char *stack_start;
	_Atomic size_t open_size; /* the stack's size, or 0 while the gate is shut */
	size_t stack_size;
	char *parked; /* the last frame on this stack before PHP switched to a Fiber */
	atomic_bool interrupted; /* by the watchdog */
	jb_error error; /* for the runtime's take_error() */
} jb_gate;

extern JB_THREAD_LOCAL jb_gate jb_thread_gate;

typedef bool (*jb_gate_work)(JNIEnv *env, void *context);

void jb_gate_startup(void);

/*
 * Notes how much of the thread's stack is in use whenever PHP leaves it. That may also be from a callback within a
 * Fiber's call, where PHP 8.4's collector switches to a Fiber of its own.
 */
void jb_gate_note_fiber_switch(void);

/* Whether the caller may run Java code directly. */
static zend_always_inline bool jb_gate_is_open(void)
{
	jb_gate *gate = &jb_thread_gate;
	uintptr_t depth = (uintptr_t) JB_STACK_POSITION() - (uintptr_t) gate->stack_start;

	return depth < atomic_load_explicit(&gate->open_size, memory_order_relaxed);
}

/*
 * Runs `work`, which must not bail out, where Java code can run. Returns its result or, if Java cannot run, false
 * with the reason in the thread's `error`. `env` is NULL for work that starts the JVM, attaches or detaches.
 */
bool jb_gate_pass(JNIEnv *env, jb_gate_work work, void *context);

/* The same, and frees the local references that `work` makes. */
bool jb_gate_run(JNIEnv *env, jb_gate_work work, void *context);

/* Clears the pending exception and the recorded error, after work that may fail unnoticed. */
void jb_gate_forget_failure(JNIEnv *env);

/* Moves the calling thread's recorded error, if there is one. */
bool jb_gate_take_error(JNIEnv *env, jb_error *error);

/* For a caller that has a jb_error of its own: moves any recorded error there, and returns false if there was one. */
bool jb_gate_succeeded(bool outcome, jb_error *error);

/* Has a thread clear its Java interrupt flag before its next call. Any thread may call this. */
void jb_gate_note_interrupt(jb_gate *gate);

/* Shuts the gate for good in the child of every later fork, which has none of the JVM's threads. */
void jb_gate_close_on_fork(void);

/* Fails in such a child. `error` may be NULL. */
bool jb_gate_check_process(jb_error *error);

#endif
