#include "bridge/threads/strands.h"

#include "bridge/threads/php_lock.h"
#include "bridge/engine/xdebug.h"

#include "zend_observer.h"

ZEND_EXT_TLS bool jb_interrupted;
ZEND_EXT_TLS jb_strand jb_script_strand;
ZEND_EXT_TLS jb_strand *jb_running_strand;

bool jb_strand_is_admitted(jb_strand *strand)
{
	/* The compiler's state cannot be put aside. */
	if (CG(in_compilation)) {
		return false;
	}
	jb_activity_note(&jb_running_strand->activity);
	return jb_activities_admit(&strand->activity, strand->start);
}

/* To debuggers and profilers a guest is a Fiber. They ask which file starts it, and the script may be over. */
static void tell_observers(jb_strand *from, const jb_strand *to)
{
	zend_string *filename_override = EG(filename_override);

	from->context = EG(current_fiber_context);
	if (!zend_get_executed_filename_ex()) {
		EG(filename_override) = ZSTR_EMPTY_ALLOC();
	}
	zend_observer_fiber_switch_notify(from->context, to->context);
	EG(filename_override) = filename_override;
	EG(current_fiber_context) = to->context;
}

void jb_strand_switch(jb_strand *to)
{
	jb_strand *from = jb_running_strand;

	from->was_away = true;
	tell_observers(from, to);
	jb_property_guards_put_aside(&from->guards);
	jb_property_guards_bring_back(&to->guards);
	jb_executor_state_swap(&from->state, &to->state);
	jb_error_handlers_swap(&from->error_handlers, &to->error_handlers);
	jb_output_buffers_put_aside(&from->buffers, from == &jb_script_strand);
	jb_output_buffers_bring_back(&to->buffers);
	for (jb_vm_kind kind = 0; kind < JB_VM_COUNT; kind++) {
		if (jb_connections[kind]) {
			from->threads[kind] = jb_connections[kind]->thread;
			jb_connections[kind]->thread = to->threads[kind];
		}
	}
	for (from->fiber_blocks = 0; zend_fiber_switch_blocked(); from->fiber_blocks++) {
		zend_fiber_switch_unblock();
	}
	for (uint32_t i = 0; i < to->fiber_blocks; i++) {
		zend_fiber_switch_block();
	}
	if (to->engine_interrupt_is_due) {
		to->engine_interrupt_is_due = false;
		zend_atomic_bool_store_ex(&EG(vm_interrupt), true);
	}
	jb_interrupted = to->is_interrupted;
	jb_running_strand = to;
	jb_xdebug_note_switch(to == &jb_script_strand);
}

/* The script may be inside an `@`, which leaves the setting alone. */
static int reporting_of_script(void)
{
	int reporting;

	memcpy(&reporting, jb_script_strand.state.error_reporting, sizeof(reporting));
	if (!E_HAS_ONLY_FATAL_ERRORS(reporting)) {
		return reporting;
	}
	const char *setting = zend_ini_string(ZEND_STRL("error_reporting"), false);
	return setting && *setting ? (int) ZEND_STRTOL(setting, NULL, 10) : E_ALL;
}

void jb_strand_start(jb_strand *guest)
{
	guest->context = &guest->guest_context;
	guest->context->status = ZEND_FIBER_STATUS_INIT;
	zend_observer_fiber_init_notify(guest->context);
	jb_strand_switch(guest);
	guest->context->status = ZEND_FIBER_STATUS_RUNNING;
	EG(error_reporting) = reporting_of_script();
}

void jb_strand_end(void)
{
	jb_strand *guest = jb_running_strand;
	zend_vm_stack stack = EG(vm_stack);

	/* A bailout leaves these pointing at what is gone. */
	EG(current_execute_data) = NULL;
	EG(current_fiber_context) = &guest->guest_context;
	jb_activity_forget(&guest->activity);
	if (EG(in_autoload)) {
		zend_hash_destroy(EG(in_autoload));
		FREE_HASHTABLE(EG(in_autoload));
	}
	guest->guest_context.status = ZEND_FIBER_STATUS_DEAD;
	jb_strand_switch(&jb_script_strand);
	zend_observer_fiber_destroy_notify(&guest->guest_context);
	/* Any that a fatal error has left open hold its message, and are flushed with the script's. */
	jb_output_buffers_bring_back(&guest->buffers);

	/* After a bailout, observers have only now let go of its frames. */
	while (stack) {
		zend_vm_stack previous = stack->prev;
		efree(stack);
		stack = previous;
	}
}
