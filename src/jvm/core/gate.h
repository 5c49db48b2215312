/*
 * The gate through which PHP enters Java code.
 *
 * The JVM runs Java only on the stack that it knows a thread by, so work that comes from a Fiber moves to that stack,
 * just below where PHP left it. The usual call pays one comparison: is this frame within the open range? Whatever
 * else needs attention before Java runs (a thread's first call, a fork, a timeout's leftover interrupt) empties that
 * range, and so shares the comparison.
 */

#ifndef JB_JVM_CORE_GATE_H
#define JB_JVM_CORE_GATE_H

#include "jvm/core/vm.h"
#include "support/thread.h"

#ifdef _MSC_VER
#define JB_STACK_POSITION() ((char *) _AddressOfReturnAddress())
#else
#define JB_STACK_POSITION() ((char *) __builtin_frame_address(0))
#endif

/* One for each thread. */
typedef struct {
	char *stack_start;
	_Atomic size_t open_size; /* the stack's size, or 0 */
	size_t stack_size;
	char *parked; /* the last frame on this stack before PHP switched to a Fiber */
	atomic_bool interrupted;
	jb_error error; /* for the runtime's take_error() */
} jb_gate;

extern JB_THREAD_LOCAL jb_gate jb_thread_gate;

typedef bool (*jb_gate_work)(JNIEnv *env, void *context);

void jb_gate_startup(void);

/* Whether the caller may run Java code as it stands. */
static zend_always_inline bool jb_gate_is_open(void)
{
	jb_gate *gate = &jb_thread_gate;
	uintptr_t depth = (uintptr_t) JB_STACK_POSITION() - (uintptr_t) gate->stack_start;

	return depth < atomic_load_explicit(&gate->open_size, memory_order_relaxed);
}

/*
 * Runs `work`, which must not bail out, where Java code can run. Returns what `work` does or, if there is no such
 * place, false with a recorded error. `env` is NULL for the work that creates or attaches one.
 */
bool jb_gate_pass(JNIEnv *env, jb_gate_work work, void *context);

/* The same, in a local frame of its own. */
bool jb_gate_run(JNIEnv *env, jb_gate_work work, void *context);

/* Clears the pending exception and the recorded error, after work that may fail unnoticed. */
void jb_gate_forget_failure(JNIEnv *env);

/* Moves the calling thread's recorded error, if there is one. */
bool jb_gate_take_error(JNIEnv *env, jb_error *error);

/* For a caller that has a jb_error of its own: moves any recorded error there, and returns false if there was one. */
bool jb_gate_succeeded(bool outcome, jb_error *error);

/* Has a thread's next passage clear its Java interrupt flag. Any thread may call this. */
void jb_gate_note_interrupt(jb_gate *gate);

/* Closes the gate for good in the child of every later fork, which has none of the JVM's threads. */
void jb_gate_close_on_fork(void);

/* Fails in such a child. `error` may be NULL. */
bool jb_gate_check_process(jb_error *error);

#endif
