#include "jvm/core/gate.h"

#include "jvm/core/by_name.h"
#include "jvm/core/stack_switch.h"
#include "support/signals.h"

/* Room for the frames that the switch to a Fiber leaves below the observer's. */
#define SWITCH_MARGIN 1024

#define FRAME_CAPACITY 64

typedef struct {
	JNIEnv *env;
	jb_gate_work work;
	void *context;
	bool succeeded;
} task;

JB_THREAD_LOCAL jb_gate jb_thread_gate;

static bool forked;

static bool knows_stack(jb_gate *gate)
{
	return gate->stack_size || jb_thread_stack(&gate->stack_start, &gate->stack_size);
}

static bool is_on_stack(const jb_gate *gate, const char *position)
{
	return (uintptr_t) position - (uintptr_t) gate->stack_start < gate->stack_size;
}

void jb_gate_note_fiber_switch(void)
{
	char *position = JB_STACK_POSITION();

	if (knows_stack(&jb_thread_gate) && is_on_stack(&jb_thread_gate, position)) {
		jb_thread_gate.parked = position;
	}
}

static void shut_gate(void)
{
	atomic_store_explicit(&jb_thread_gate.open_size, 0, memory_order_relaxed);
}

void jb_gate_startup(void)
{
	jb_signals_before_blocking = shut_gate;
}

static void open_gate(JNIEnv *env)
{
	jb_gate *gate = &jb_thread_gate;

	jb_signals_admit_faults();
	if (!env) {
		return;
	}
	gate->open_size = gate->stack_size;
	if (atomic_exchange(&gate->interrupted, false)) {
		jclass thread = jb_jvm_class(env, "java/lang/Thread");
		jb_jvm_call_static(env, thread, "interrupted", "()Z");
		(*env)->DeleteLocalRef(env, thread);
	}
}

static void run_here(void *context)
{
	task *current = context;
	JNIEnv *env = current->env;

	if (!jb_gate_is_open()) {
		open_gate(env);
	}
	current->succeeded = current->work(env, current->context);
}

static bool run_on_thread_stack(jb_gate *gate, task *current)
{
	char *parked = gate->parked;
	bool has_run = is_on_stack(gate, parked) && jb_run_on_stack(run_here, current, parked - SWITCH_MARGIN);

	/* Any frames that were parked meanwhile are gone. */
	gate->parked = parked;
	return has_run;
}

bool jb_gate_pass(JNIEnv *env, jb_gate_work work, void *context)
{
	jb_gate *gate = &jb_thread_gate;
	task current = {env, work, context, false};

	if (!jb_gate_check_process(&gate->error)) {
		return false;
	}
	if (!knows_stack(gate)) {
		return jb_fail(&gate->error, JB_ERROR_JNI, "Java cannot run: the bounds of this thread's stack are unknown");
	}

	if (is_on_stack(gate, JB_STACK_POSITION())) {
		run_here(&current);
	} else if (!run_on_thread_stack(gate, &current)) {
		jb_fail(&gate->error, JB_ERROR_JNI, "Java cannot be called from a Fiber or coroutine in this build of PHP");
	}
	return current.succeeded;
}

static bool work_in_frame(JNIEnv *env, void *context)
{
	task *current = context;

	if ((*env)->PushLocalFrame(env, FRAME_CAPACITY) != JNI_OK) {
		return false;
	}
	bool succeeded = current->work(env, current->context);
	(*env)->PopLocalFrame(env, NULL);
	return succeeded;
}

bool jb_gate_run(JNIEnv *env, jb_gate_work work, void *context)
{
	return jb_gate_pass(env, work_in_frame, &(task){env, work, context, false});
}

void jb_gate_forget_failure(JNIEnv *env)
{
	(*env)->ExceptionClear(env);
	jb_error_clear(&jb_thread_gate.error);
}

bool jb_gate_take_error(JNIEnv *env, jb_error *error)
{
	jb_error *recorded = &jb_thread_gate.error;

	if (recorded->kind == JB_ERROR_NONE) {
		return false;
	}
	jb_fail(error, recorded->kind, "%s", recorded->message);
	jb_error_clear(recorded);
	return true;
}

bool jb_gate_succeeded(bool outcome, jb_error *error)
{
	return !jb_gate_take_error(NULL, error) && outcome;
}

void jb_gate_note_interrupt(jb_gate *gate)
{
	gate->interrupted = true;
	gate->open_size = 0;
}

static void close_in_child(void)
{
	forked = true;
	shut_gate();
}

void jb_gate_close_on_fork(void)
{
	jb_thread_on_fork(close_in_child);
}

bool jb_gate_check_process(jb_error *error)
{
	return !forked
		|| jb_fail(error, JB_ERROR_JNI,
			"The JVM does not survive a fork: start it after pcntl_fork(), in each process that needs it");
}
