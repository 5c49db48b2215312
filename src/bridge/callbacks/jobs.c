#include "bridge/callbacks/jobs.h"

#include "bridge/connection/operations.h"
#include "bridge/engine/hooks.h"
#include "bridge/threads/php_lock.h"
#include "support/settings.h"

#include "zend_closures.h"

ZEND_TLS bool is_wanted;
ZEND_TLS uint32_t registrations;

static bool await_a_moment(jb_vm *vm)
{
	bool waited = false;

	if (!JB_TRY(vm, await_jobs, &waited)) {
		jb_discard_failure(vm);
	}
	if (waited && !EG(exception) && zend_atomic_bool_exchange_ex(&EG(vm_interrupt), false)) {
		if (zend_atomic_bool_load_ex(&EG(timed_out))) {
			zend_timeout();
		}
		/* Signal handlers. */
		if (zend_interrupt_function) {
			zend_interrupt_function(EG(current_execute_data));
		}
	}
	return waited;
}

/* After a fatal error, or a callback's exit(), the jobs are dropped, as by System.exit(). */
static void await_jobs(void *unused)
{
	for (jb_vm_kind kind = 0; kind < JB_VM_COUNT; kind++) {
		jb_vm *vm = jb_vm_at(kind);
		bool may_have_jobs = vm && vm->used && jb_vm_try_attach(vm);
		while (may_have_jobs && is_wanted && !CG(unclean_shutdown) && !jb_callback_has_exited) {
			may_have_jobs = await_a_moment(vm);
			is_wanted = !EG(exception);
		}
	}
}

static void register_shutdown_function(void);

/* It first moves behind the shutdown functions that the script has registered since, which may shut executors down. */
static ZEND_NAMED_FUNCTION(on_shutdown)
{
	if (registrations == 1) {
		register_shutdown_function();
	} else {
		await_jobs(NULL);
		jb_guests_await();
		if (jb_interrupted) {
			jb_interruption_resume();
		}
	}
}

ZEND_BEGIN_ARG_INFO_EX(no_arguments, 0, 0, 0)
ZEND_END_ARG_INFO()

/* Through PHP's own function, as the C one differs between versions. */
static void register_shutdown_function(void)
{
	zend_function function = {ZEND_INTERNAL_FUNCTION};
	zval closure;

	function.internal_function.function_name = ZSTR_KNOWN(ZEND_STR_MAGIC_INVOKE);
	function.internal_function.arg_info = (zend_internal_arg_info *) no_arguments + 1;
	function.internal_function.handler = on_shutdown;
	zend_create_fake_closure(&closure, &function, NULL, NULL, NULL);
	jb_ask_handler("register_shutdown_function", &closure);
	zval_ptr_dtor(&closure);
	registrations++;
}

void jb_jobs_begin_request(void)
{
	is_wanted = jb_is_command_line();
	registrations = 0;
}

void jb_jobs_note_callbacks(void)
{
	if (registrations == 0 && !(EG(flags) & EG_FLAGS_IN_SHUTDOWN)) {
		register_shutdown_function();
	}
}

void jb_jobs_close_request(void)
{
	if (is_wanted && jb_php_lock_is_shared) {
		jb_php_run(await_jobs, NULL, NULL);
		jb_interruption_drop();
	}
}
