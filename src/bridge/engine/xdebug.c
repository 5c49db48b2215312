#include "bridge/engine/xdebug.h"

#include "bridge/engine/hooks.h"

#define START "xdebug_start_code_coverage"
#define STOP "xdebug_stop_code_coverage"

/* XDEBUG_CC_BRANCH_CHECK */
#define PATH_COVERAGE 4

ZEND_TLS zend_long options;
ZEND_TLS bool is_paused;

static ZEND_NAMED_FUNCTION(on_start)
{
	options = ZEND_NUM_ARGS() > 0 ? zval_get_long(ZEND_CALL_ARG(execute_data, 1)) : 0;
	jb_hook_call_original(INTERNAL_FUNCTION_PARAM_PASSTHRU);
}

void jb_xdebug_install(void)
{
	jb_hook(START, on_start);
}

void jb_xdebug_note_switch(bool is_to_script)
{
	zval argument;

	if (is_to_script && is_paused) {
		is_paused = false;
		ZVAL_LONG(&argument, options);
		jb_ask_handler(START, &argument);
	} else if (!is_to_script && !is_paused && options & PATH_COVERAGE) {
		/* What has been gathered is kept. */
		ZVAL_FALSE(&argument);
		is_paused = jb_ask_handler(STOP, &argument);
	}
}
