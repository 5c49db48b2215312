#include "bridge/interpreter.h"

#include "bridge/executor_state.h"
#include "bridge/turns.h"
#include "bridge/vm.h"
#include "support/stack_bounds.h"
#include "support/thread.h"

#include "zend_exceptions.h"
#include "zend_fibers.h"

#define GUEST_STACK_SIZE (16 * 1024)
#define CLOSING_GRACE_MILLISECONDS 1000
#define IMPATIENT_MILLISECONDS 20

struct jb_strand {
	bool holds_turn;
	uint32_t depth; /* of callbacks */
	uint64_t request;
	JMP_BUF *landing; /* of the innermost callback */
	JNIEnv *envs[JB_VM_COUNT];
	jb_executor_state state;
};

ZEND_EXT_TLS bool jb_interrupted;
ZEND_TLS zend_object *interrupting_exception; /* NULL for a bailout */

static JB_THREAD_LOCAL jb_strand *own_strand;

ZEND_EXT_TLS bool jb_interpreter_is_shared;
ZEND_TLS jb_strand script;

/* These are guarded by the turn. */
ZEND_TLS jb_strand *running; /* whose state is in the engine's globals */
ZEND_TLS uint64_t request_number;
ZEND_TLS uint32_t guest_count;

static zend_function frame_function = {ZEND_INTERNAL_FUNCTION};
static void (*next_interrupt_function)(zend_execute_data *);

/* A thread's state moves out of the engine only when another thread comes in, so a lone script pays nothing. */
static zend_never_inline void switch_to(jb_strand *to)
{
	jb_strand *from = running;

	jb_executor_state_swap(&from->state, &to->state);
	for (jb_vm_kind kind = 0; kind < JB_VM_COUNT; kind++) {
		if (jb_vms[kind]) {
			from->envs[kind] = jb_vms[kind]->env;
			jb_vms[kind]->env = to->envs[kind];
		}
	}
	for (uint32_t i = 0; i < from->depth; i++) {
		zend_fiber_switch_unblock();
	}
	for (uint32_t i = 0; i < to->depth; i++) {
		zend_fiber_switch_block();
	}
	running = to;
}

static void nudge_script(void)
{
	zend_atomic_bool_store_ex(&EG(vm_interrupt), true);
}

jb_strand *jb_interpreter_unlock(void)
{
	jb_strand *self = running;

	self->holds_turn = false;
	jb_turn_give_up();
	return self;
}

/* Returns false if this is a guest whose request has ended. */
static zend_always_inline bool take_turn(jb_strand *self)
{
	jb_turn_take(self == &script ? NULL : nudge_script, JB_TURN_FOREVER);
	if (UNEXPECTED(running != self)) {
		if (self != &script && self->request != request_number) {
			jb_turn_give_up();
			return false;
		}
		switch_to(self);
	}
	self->holds_turn = true;
	return true;
}

void jb_interpreter_lock(jb_strand *self)
{
	if (!take_turn(self)) {
		/* Its PHP frames are gone with the request's heap: leave without touching them. */
		LONGJMP(*self->landing, FAILURE);
	}
}

static void pass_turn(void)
{
	script.holds_turn = false;
	jb_turn_pass();
	take_turn(&script);
}

/* A guest that came in now would find a class half loaded, or the compiler or an output handler busy. */
static bool is_at_awkward_point(void)
{
	return (EG(in_autoload) && zend_hash_num_elements(EG(in_autoload)) > 0) || CG(in_compilation) || OG(running);
}

static void on_interrupt(zend_execute_data *execute_data)
{
	if (jb_interpreter_is_shared && own_strand == &script && script.depth == 0 && jb_turn_is_wanted()
		&& !is_at_awkward_point()) {
		pass_turn();
		if (jb_interrupted) {
			jb_interpreter_resume_interruption();
		}
	}
	if (next_interrupt_function) {
		next_interrupt_function(execute_data);
	}
}

static void forget_other_threads(void)
{
	jb_turn_reset(own_strand && own_strand->holds_turn);
	guest_count = 0;
	jb_vm_detach_all();
}

void jb_interpreter_startup(void)
{
	frame_function.common.function_name = zend_string_init_interned(ZEND_STRL("{java}"), true);
	next_interrupt_function = zend_interrupt_function;
	zend_interrupt_function = on_interrupt;
	jb_thread_on_fork(forget_other_threads);
}

void jb_interpreter_shutdown(void)
{
	zend_interrupt_function = next_interrupt_function;
}

void jb_interpreter_begin_request(void)
{
	own_strand = &script;
}

void jb_interpreter_share(void)
{
	if (!jb_interpreter_is_shared) {
		jb_turn_take(NULL, JB_TURN_FOREVER);
		running = &script;
		script.holds_turn = true;
		jb_interpreter_is_shared = true;
	}
}

static void stop_sharing(unsigned grace_milliseconds)
{
	if (!jb_interpreter_is_shared) {
		return;
	}
	for (unsigned waited = 0; guest_count > 0 && waited < grace_milliseconds; waited++) {
		pass_turn();
	}
	/* What abandoned callbacks held goes with the heap, as after a fatal error. */
	CG(unclean_shutdown) |= guest_count > 0;
	guest_count = 0;
	request_number++;
	jb_interpreter_is_shared = false;
	jb_interpreter_unlock();
}

void jb_interpreter_drop_interruption(void)
{
	zend_object *exception = interrupting_exception;

	interrupting_exception = NULL;
	jb_interrupted = false;
	if (exception) {
		OBJ_RELEASE(exception);
	}
}

void jb_interpreter_close_request(void)
{
	stop_sharing(CLOSING_GRACE_MILLISECONDS);
	jb_interpreter_drop_interruption();
}

void jb_interpreter_end_request(void)
{
	stop_sharing(0);
	interrupting_exception = NULL;
	jb_interrupted = false;
	own_strand = NULL;
}

/* Takes over the reference. Only a bailout, after which no script may go on, displaces an earlier interruption. */
static void record_interruption(zend_object *exception)
{
	if (!jb_interrupted || !exception) {
		interrupting_exception = exception;
	} else {
		OBJ_RELEASE(exception);
	}
	jb_interrupted = true;
}

void jb_interpreter_resume_interruption(void)
{
	zend_object *exception = interrupting_exception;

	jb_interrupted = false;
	interrupting_exception = NULL;
	if (!exception) {
		zend_bailout();
	}
	zend_throw_exception_internal(exception);
}

static void open_guest_stack(void)
{
	EG(vm_stack) = zend_vm_stack_new_page(GUEST_STACK_SIZE, NULL);
	EG(vm_stack_top) = EG(vm_stack)->top;
	EG(vm_stack_end) = EG(vm_stack)->end;
	EG(vm_stack_page_size) = GUEST_STACK_SIZE;
}

/* A frame of its own keeps an exception from being reported as uncaught, or rethrown in the script's frame. */
static void run_in_frame(void (*work)(void *), void *context)
{
	zend_execute_data frame = {.func = &frame_function, .prev_execute_data = EG(current_execute_data)};

	if (UNEXPECTED(jb_interrupted)) {
		return;
	}
	if (UNEXPECTED(!EG(vm_stack))) {
		open_guest_stack();
	}
	EG(current_execute_data) = &frame;
	work(context);
	if (UNEXPECTED(EG(exception))) {
		zend_object *exception = EG(exception);
		EG(exception) = NULL;
		record_interruption(exception);
	}
	EG(current_execute_data) = frame.prev_execute_data;
}

/* The thread is none of the request's. */
static zend_never_inline jb_run_outcome run_as_guest(void (*work)(void *), void *context, bool is_patient)
{
	if (!JB_TURNS_ARE_TAKEN || !jb_turn_take(nudge_script, is_patient ? JB_TURN_FOREVER : IMPATIENT_MILLISECONDS)) {
		return JB_RUN_WRONG_THREAD;
	}
	if (!jb_interpreter_is_shared) {
		jb_turn_give_up();
		return JB_RUN_NO_REQUEST;
	}
	jb_strand guest = {.holds_turn = true, .request = request_number};
	zend_fiber_context fiber_context = {.status = ZEND_FIBER_STATUS_RUNNING};
	int error_reporting = EG(error_reporting);

	own_strand = &guest;
	guest_count++;
	switch_to(&guest);
	EG(error_reporting) = error_reporting;
	EG(current_fiber_context) = &fiber_context;

	jb_run_outcome outcome = jb_interpreter_run(work, context, is_patient);
	if (guest.holds_turn) {
		zend_vm_stack_destroy();
		switch_to(&script);
		guest_count--;
		jb_turn_give_up();
	}
	own_strand = NULL;
	return outcome;
}

/* The script needs no turn until the interpreter is shared. */
static zend_always_inline bool lacks_turn(const jb_strand *self)
{
	return !self->holds_turn && (self != &script || jb_interpreter_is_shared);
}

jb_run_outcome jb_interpreter_run(void (*work)(void *context), void *context, bool is_patient)
{
	jb_strand *const self = own_strand;
	JMP_BUF landing;

	if (UNEXPECTED(!self)) {
		return run_as_guest(work, context, is_patient);
	}
	const bool takes_turn = lacks_turn(self);
	if (takes_turn && !take_turn(self)) {
		return JB_RUN_NO_REQUEST;
	}
	/* A callback from within a Fiber's call, like a guest's, runs on a stack that the engine does not expect. */
	const jb_stack_bounds outer_bounds = jb_stack_bounds_enter();
	JMP_BUF *const outer_landing = self->landing;
	JMP_BUF *const outer_bailout = EG(bailout);

	self->landing = EG(bailout) = &landing;
	self->depth++;
	zend_fiber_switch_block();
	if (SETJMP(landing) == 0) {
		run_in_frame(work, context);
	} else if (self == &script || self->holds_turn) {
		record_interruption(NULL);
	} else {
		self->landing = outer_landing;
		return JB_RUN_NO_REQUEST;
	}
	zend_fiber_switch_unblock();
	self->depth--;
	self->landing = outer_landing;
	EG(bailout) = outer_bailout;
	jb_stack_bounds_swap(outer_bounds);

	jb_run_outcome outcome = jb_interrupted ? JB_RUN_INTERRUPTED : JB_RUN_DONE;
	if (takes_turn) {
		jb_interpreter_unlock();
	}
	return outcome;
}

void jb_interpreter_fatal(const char *message)
{
	if (!own_strand) {
		return;
	}
	if (lacks_turn(own_strand)) {
		jb_interpreter_lock(own_strand);
	}
	zend_error_noreturn(E_ERROR, "%s", message);
}
