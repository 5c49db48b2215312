#include "bridge/threads/signal_hooks.h"

#include "bridge/engine/hooks.h"
#include "bridge/engine/unwinding.h"
#include "bridge/threads/php_lock.h"
#include "support/signals.h"

static void (*next_interrupt_function)(zend_execute_data *);
static void (*next_ticks_function)(int);

static void pass_on(void *execute_data)
{
	if (next_interrupt_function) {
		jb_signals_before_blocking();
		next_interrupt_function(execute_data);
	}
}

static void on_interrupt(zend_execute_data *execute_data)
{
	if (jb_is_guest()) {
		jb_defer_engine_interrupt();
	} else if (jb_php_lock_is_shared) {
		/* pcntl would drop a signal that arrived during a Java call which then threw. */
		jb_run_beside_exception(pass_on, execute_data);
	} else {
		pass_on(execute_data);
	}
}

static void on_ticks(int ticks)
{
	if (!jb_is_guest() && next_ticks_function) {
		jb_signals_before_blocking();
		next_ticks_function(ticks);
	}
}

static ZEND_NAMED_FUNCTION(on_dispatch)
{
	if (jb_is_guest()) {
		RETURN_TRUE;
	}
	jb_signals_before_blocking();
	jb_hook_call_original(INTERNAL_FUNCTION_PARAM_PASSTHRU);
}

static ZEND_NAMED_FUNCTION(on_mask)
{
	if (jb_is_guest()) {
		zend_throw_error(NULL, "pcntl_sigprocmask() cannot be called on another thread than the script's");
		return;
	}
	jb_signals_before_blocking();
	jb_hook_call_original(INTERNAL_FUNCTION_PARAM_PASSTHRU);
	jb_signals_note_script_mask();
}

/* For a function that hands its thread's mask to a child, or opens it. */
static ZEND_NAMED_FUNCTION(with_script_mask)
{
	if (jb_is_guest()) {
		jb_signals_take_script_mask();
	}
	jb_hook_call_original(INTERNAL_FUNCTION_PARAM_PASSTHRU);
	/* In the child of a fork, the one thread is no guest. */
	if (jb_is_guest()) {
		jb_signals_block();
	} else if (jb_php_lock_is_shared) {
		jb_signals_note_script_mask();
	}
}

void jb_signal_hooks_install(void)
{
	static const char *const use_the_mask[] = {"exec", "mail", "passthru", "pcntl_exec", "pcntl_fork", "pcntl_signal",
		"popen", "proc_open", "shell_exec", "system"};

	next_interrupt_function = zend_interrupt_function;
	zend_interrupt_function = on_interrupt;
	next_ticks_function = zend_ticks_function;
	zend_ticks_function = on_ticks;

	jb_hook("pcntl_signal_dispatch", on_dispatch);
	jb_hook("pcntl_sigprocmask", on_mask);
	for (size_t i = 0; i < JB_COUNT(use_the_mask); i++) {
		jb_hook(use_the_mask[i], with_script_mask);
	}
}
