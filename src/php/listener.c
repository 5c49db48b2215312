#include "php/listener.h"

#include "php/nesting.h"
#include "support/thread.h"

/* The engine's two hooks are shared by all threads: the first listener takes them, and the last one gives them back. */
static jb_mutex lock = JB_MUTEX_INITIALIZER;
static size_t listener_count;
static void (*previous_error_hook)(int type, zend_string *file, const uint32_t line, zend_string *message);
static zend_ast_process_t previous_ast_hook;

ZEND_TLS const jb_listener *current;

static void error_hook(int type, zend_string *file, const uint32_t line, zend_string *message)
{
	if (!current || !current->error(type & E_ALL, line, message)) {
		const jb_listener *listener = current;
		current = NULL;
		previous_error_hook(type, file, line, message);
		current = listener;
	}
}

static void ast_hook(zend_ast *ast)
{
	zend_ast_process_t hook = current ? current->parsed : previous_ast_hook;

	if (hook) {
		hook(ast);
	}
}

static void take_hooks(void)
{
	jb_mutex_lock(&lock);
	if (listener_count++ == 0) {
		previous_error_hook = zend_error_cb;
		previous_ast_hook = zend_ast_process;
		zend_error_cb = error_hook;
		zend_ast_process = ast_hook;
	}
	jb_mutex_unlock(&lock);
}

static void return_hooks(void)
{
	jb_mutex_lock(&lock);
	if (--listener_count == 0) {
		zend_error_cb = previous_error_hook;
		zend_ast_process = previous_ast_hook;
	}
	jb_mutex_unlock(&lock);
}

bool jb_listen(const jb_listener *listener, void (*work)(void *context), void *context)
{
	int handled_errors = EG(user_error_handler_error_reporting);
	bool recording = EG(record_errors);

	EG(user_error_handler_error_reporting) = 0;
	EG(record_errors) = false;
	take_hooks();
	current = listener;

	bool finished = jb_run_to_end(work, context);

	current = NULL;
	return_hooks();
	EG(record_errors) = recording;
	EG(user_error_handler_error_reporting) = handled_errors;
	return finished;
}
