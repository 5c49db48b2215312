#include "bridge/threads/error_handlers.h"

#include "bridge/threads/php_lock.h"

#include "zend_observer.h"

/* The handler of the script's latest error, and how many there were beneath it. */
ZEND_TLS zval last_called;
ZEND_TLS int last_depth;

static void replace_last_called(const zval *handler)
{
	zval replaced = last_called;

	ZVAL_COPY(&last_called, handler);
	zval_ptr_dtor(&replaced);
}

static void on_error(int type, zend_string *file, uint32_t line, zend_string *message)
{
	if (jb_guests_are_expected && !jb_is_guest() && !Z_ISUNDEF(EG(user_error_handler))
		&& EG(user_error_handler_error_reporting) & type && !(type & E_FATAL_ERRORS)) {
		last_depth = zend_stack_count(&EG(user_error_handlers));
		replace_last_called(&EG(user_error_handler));
	}
}

void jb_error_handlers_startup(void)
{
	zend_observer_error_register(on_error);
}

void jb_error_handlers_swap(jb_error_handlers *saved, const jb_error_handlers *restored)
{
	*saved = (jb_error_handlers){EG(user_error_handler), EG(user_error_handler_error_reporting),
		EG(user_error_handlers), EG(user_error_handlers_error_reporting)};
	EG(user_error_handler) = restored->current;
	EG(user_error_handler_error_reporting) = restored->levels;
	EG(user_error_handlers) = restored->earlier;
	EG(user_error_handlers_error_reporting) = restored->earlier_levels;
}

void jb_error_handlers_inherit(const jb_error_handlers *script)
{
	bool is_running = Z_ISUNDEF(script->current) && zend_stack_count(&script->earlier) == last_depth;

	ZVAL_COPY(&EG(user_error_handler), is_running ? &last_called : &script->current);
	EG(user_error_handler_error_reporting) = script->levels;
	zend_stack_init(&EG(user_error_handlers), sizeof(zval));
	zend_stack_init(&EG(user_error_handlers_error_reporting), sizeof(int));
}

void jb_error_handlers_release(void)
{
	zval current = EG(user_error_handler);

	ZVAL_UNDEF(&EG(user_error_handler));
	zval_ptr_dtor(&current);
	zend_stack_clean(&EG(user_error_handlers), (void (*)(void *)) ZVAL_PTR_DTOR, true);
	zend_stack_clean(&EG(user_error_handlers_error_reporting), NULL, true);
}

void jb_error_handlers_begin_request(void)
{
	ZVAL_UNDEF(&last_called);
}

void jb_error_handlers_close_request(void)
{
	replace_last_called(&(zval){0});
}
