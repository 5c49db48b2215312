#include "bridge/threads/php_lock.h"

#include "bridge/threads/alarm.h"
#include "bridge/threads/light_lock.h"
#include "bridge/threads/strands.h"
#include "support/signals.h"

#include "zend_exceptions.h"

#define GUEST_STACK_SIZE (16 * 1024)
#define ADMISSION_RETRY_NANOSECONDS 1000000
#define CLOSING_GRACE_NANOSECONDS 1000000000

/* What is left of it at least, for callbacks that a destructor has let go on. */
#define LEAST_GRACE_NANOSECONDS 100000000

#define SCRIPT (&jb_script_strand)

ZEND_EXT_TLS bool jb_callback_has_exited;

/* Whether a guest's interruption has yet to reach the script. */
static atomic_bool script_must_stop;

static JB_THREAD_LOCAL jb_strand *own_strand;
static JB_THREAD_LOCAL bool is_php_thread;

/* The guest that called fork(), in the child. It has the script's part there. */
static const jb_strand *forked_strand;

ZEND_EXT_TLS bool jb_php_lock_is_shared;
ZEND_EXT_TLS bool jb_guests_are_expected;

/* These change only under the PHP lock. */
ZEND_TLS _Atomic uint64_t request_number;
ZEND_TLS uint64_t grace_left;
ZEND_TLS uint32_t guest_count;

static zend_function frame_function = {ZEND_INTERNAL_FUNCTION};

jb_strand *jb_php_unlock(void)
{
	jb_strand *self = jb_running_strand;

	self->activity.waits++;
	self->holds_lock = false;
	jb_light_lock_release();
	return self;
}

/* Keeps the PHP lock once the strand may run. Lets it go, and returns false, for a guest whose request has ended. */
static bool await_admission(jb_strand *self)
{
	for (;;) {
		if (self != SCRIPT && self->request != request_number) {
			jb_light_lock_release();
			return false;
		}
		if (jb_strand_is_admitted(self)) {
			return true;
		}
		jb_light_lock_release();
		jb_thread_sleep(ADMISSION_RETRY_NANOSECONDS);
		jb_light_lock_take();
	}
}

static zend_never_inline bool come_back(jb_strand *self)
{
	if (!await_admission(self)) {
		return false;
	}
	if (jb_running_strand != self) {
		jb_strand_switch(self);
	}
	self->was_away = false;
	return true;
}

/* Returns false if this is a guest whose request has ended. */
static zend_always_inline bool take_lock(jb_strand *self)
{
	jb_light_lock_take();
	if (UNEXPECTED(self->was_away) && !come_back(self)) {
		return false;
	}
	self->holds_lock = true;
	return true;
}

void jb_php_lock(jb_strand *self)
{
	if (!take_lock(self)) {
		/* Its PHP frames are gone with the request's heap: leave without touching them. */
		LONGJMP(*self->landing, FAILURE);
	}
}

static void pass_lock(void)
{
	jb_strand *self = jb_running_strand;

	self->holds_lock = false;
	jb_light_lock_pass();
	jb_php_lock(self);
}

void jb_php_lock_give_way(void)
{
	if (jb_light_lock_is_wanted()) {
		pass_lock();
	}
}

bool jb_strand_must_wake(const jb_strand *strand)
{
	return strand == SCRIPT ? script_must_stop : strand->request != request_number;
}

static bool has_run_request(void)
{
	return is_php_thread;
}

/* Callbacks on Java's threads act for the request too, wherever there can be only one. */
static void **request_word(void)
{
	ZEND_TLS void *word;

	return JB_THREADS_SHARE_PHP || is_php_thread ? &word : NULL;
}

bool jb_thread_has_strand(void)
{
	return own_strand != NULL;
}

bool jb_is_guest(void)
{
	return own_strand && own_strand != SCRIPT && own_strand != forked_strand;
}

void jb_defer_engine_interrupt(void)
{
	SCRIPT->engine_interrupt_is_due = true;
}

static void forget_other_threads(void)
{
	jb_light_lock_reset(own_strand && own_strand->holds_lock);
	forked_strand = own_strand;
	guest_count = 0;
	if (own_strand) {
		jb_activities_forget_all(&own_strand->activity);
	}
	jb_connections_detach();
}

static void *unlock_for_runtime(void)
{
	return jb_php_unlock();
}

static bool lock_for_runtime(void *strand)
{
	jb_php_lock(strand);
	return !jb_interrupted;
}

/* The script needs no lock until it is shared. */
static zend_always_inline bool lacks_lock(const jb_strand *self)
{
	return !self->holds_lock && (self != SCRIPT || jb_php_lock_is_shared);
}

static void end_fatally(const char *message)
{
	if (!own_strand) {
		return;
	}
	if (lacks_lock(own_strand)) {
		jb_php_lock(own_strand);
	}
	zend_error_noreturn(E_ERROR, "%s", message);
}

void jb_php_lock_startup(void)
{
	jb_client.unlock = unlock_for_runtime;
	jb_client.lock = lock_for_runtime;
	jb_client.fatal = end_fatally;
	jb_client.is_php_thread = has_run_request;
	jb_client.request_word = request_word;
	jb_client.note_heap_growth = jb_alarm_ring;
	frame_function.common.function_name = zend_string_init_interned(ZEND_STRL("{java}"), true);
	jb_error_handlers_startup();
	jb_thread_on_fork(forget_other_threads);
}

void jb_php_lock_begin_request(void)
{
	own_strand = SCRIPT;
	is_php_thread = true;
	jb_callback_has_exited = false;
	grace_left = CLOSING_GRACE_NANOSECONDS;
	jb_output_buffers_begin_request();
	jb_error_handlers_begin_request();
}

void jb_php_lock_share(void)
{
	if (!jb_php_lock_is_shared) {
		jb_signals_note_script_mask();
		jb_light_lock_take();
		jb_running_strand = SCRIPT;
		SCRIPT->holds_lock = true;
		jb_php_lock_is_shared = true;
	}
}

void jb_guests_expect(void)
{
	jb_php_lock_share();
	jb_guests_are_expected = JB_THREADS_SHARE_PHP;
}

void jb_guests_await(void)
{
	if (!jb_php_lock_is_shared || guest_count == 0) {
		return;
	}
	uint64_t start = jb_monotonic_nanoseconds();
	uint64_t grace = MAX(grace_left, LEAST_GRACE_NANOSECONDS);
	uint64_t waited = 0;

	while (guest_count > 0 && waited < grace) {
		pass_lock();
		waited = jb_monotonic_nanoseconds() - start;
	}
	grace_left -= MIN(waited, grace_left);
}

static void stop_sharing(void)
{
	if (!jb_php_lock_is_shared) {
		return;
	}
	/* What abandoned callbacks held goes with the heap, as after a fatal error. */
	CG(unclean_shutdown) |= guest_count > 0;
	guest_count = 0;
	request_number++;
	jb_activities_forget_all(&SCRIPT->activity);
	jb_php_lock_is_shared = false;
	jb_guests_are_expected = false;
	jb_php_unlock();
}

static void set_must_stop(bool must_stop)
{
	if (script_must_stop == must_stop) {
		return;
	}
	script_must_stop = must_stop;
	for (jb_vm_kind kind = 0; kind < JB_VM_COUNT; kind++) {
		if (jb_connections[kind]) {
			jb_connections[kind]->operations->wake_script(jb_connections[kind], must_stop);
		}
	}
}

/* Hands over the reference. */
static zend_object *take_interruption(void)
{
	jb_strand *self = own_strand ? own_strand : SCRIPT;
	zend_object *exception = self->interruption;

	self->interruption = NULL;
	self->is_interrupted = jb_interrupted = false;
	if (self == SCRIPT) {
		set_must_stop(false);
	}
	return exception;
}

void jb_interruption_drop(void)
{
	zend_object *exception = take_interruption();

	if (exception) {
		OBJ_RELEASE(exception);
	}
}

void jb_php_lock_close_request(void)
{
	jb_guests_await();
	stop_sharing();
	jb_error_handlers_close_request();
	jb_interruption_drop();
}

void jb_php_lock_end_request(void)
{
	stop_sharing();
	take_interruption();
	own_strand = NULL;
}

/* Takes over the reference. Only a bailout, after which no script may go on, displaces an earlier interruption. */
static void interrupt(jb_strand *strand, zend_object *exception)
{
	jb_callback_has_exited |= exception && zend_is_unwind_exit(exception);
	if (strand->is_interrupted && exception) {
		OBJ_RELEASE(exception);
		return;
	}
	strand->interruption = exception;
	strand->is_interrupted = true;
	if (strand == own_strand) {
		jb_interrupted = true;
	} else {
		set_must_stop(true);
	}
}

/* A guest's outermost callback has no PHP code to return to, so the script is interrupted in its place. */
static void record_interruption(zend_object *exception)
{
	interrupt(own_strand->depth > 1 ? own_strand : SCRIPT, exception);
}

void jb_interruption_resume(void)
{
	zend_object *exception = take_interruption();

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

/*
 * Returns false after an interruption. A frame of its own keeps an exception from being reported as uncaught, or
 * rethrown in the script's frame.
 */
static bool run_in_frame(void (*work)(void *), void *context)
{
	zend_execute_data frame = {.func = &frame_function, .prev_execute_data = EG(current_execute_data)};

	if (UNEXPECTED(jb_interrupted || SCRIPT->is_interrupted)) {
		return false;
	}
	if (UNEXPECTED(!EG(vm_stack))) {
		open_guest_stack();
	}
	EG(current_execute_data) = &frame;
	work(context);
	zend_object *exception = EG(exception);
	if (UNEXPECTED(exception)) {
		EG(exception) = NULL;
		record_interruption(exception);
	}
	EG(current_execute_data) = frame.prev_execute_data;
	return !exception && !jb_interrupted;
}

typedef struct {
	void (*work)(void *context);
	void *context;
} errand;

static void run_errand(void *context)
{
	const errand *task = context;

	jb_error_handlers_inherit(&SCRIPT->error_handlers);
	task->work(task->context);
	if (jb_interrupted) {
		jb_interruption_resume();
	}
	jb_output_buffers_end();
	jb_error_handlers_release();
}

/* The thread is none of the request's. */
static zend_never_inline jb_run_outcome run_as_guest(errand task, jb_origin_finder find_origin)
{
	if (!JB_THREADS_SHARE_PHP) {
		return JB_RUN_WRONG_THREAD;
	}
	jb_light_lock_take();
	const jb_load_moment *origin = jb_php_lock_is_shared ? find_origin(task.context) : NULL;
	if (!origin) {
		jb_light_lock_release();
		return JB_RUN_NO_REQUEST;
	}
	jb_strand guest = {.holds_lock = true, .request = request_number, .start = *origin};
	if (!await_admission(&guest)) {
		return JB_RUN_NO_REQUEST;
	}
	own_strand = &guest;
	guest_count++;
	jb_strand_start(&guest);

	jb_run_outcome outcome = jb_php_run(run_errand, &task, NULL);
	if (guest.holds_lock) {
		jb_strand_end();
		guest_count--;
		jb_light_lock_release();
	} else {
		free(guest.buffers.handlers);
		free(guest.guards.guards);
	}
	own_strand = NULL;
	return outcome;
}

jb_run_outcome jb_php_run(void (*work)(void *context), void *context, jb_origin_finder find_origin)
{
	jb_strand *const self = own_strand;
	JMP_BUF landing;

	if (UNEXPECTED(!self)) {
		return run_as_guest((errand){work, context}, find_origin);
	}
	const bool takes_lock = lacks_lock(self);
	if (takes_lock && !take_lock(self)) {
		return JB_RUN_NO_REQUEST;
	}
	/* A callback from within a Fiber's call, like a guest's, runs on a stack that the engine does not expect. */
	const jb_stack_bounds outer_bounds = jb_stack_bounds_enter();
	JMP_BUF *const outer_landing = self->landing;
	JMP_BUF *const outer_bailout = EG(bailout);
	volatile jb_run_outcome outcome = JB_RUN_INTERRUPTED;

	self->landing = EG(bailout) = &landing;
	self->depth++;
	zend_fiber_switch_block();
	if (SETJMP(landing) == 0) {
		outcome = run_in_frame(work, context) ? JB_RUN_DONE : JB_RUN_INTERRUPTED;
	} else if (self == SCRIPT || self->holds_lock) {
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
	if (takes_lock) {
		jb_php_unlock();
	}
	return outcome;
}
