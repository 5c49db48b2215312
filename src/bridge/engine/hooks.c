#include "bridge/engine/hooks.h"

#define MAX_HOOKS 32

typedef struct {
	zend_internal_function *function;
	zif_handler original;
} hook;

static hook hooks[MAX_HOOKS];
static uint32_t hook_count;

void jb_hook(const char *name, zif_handler handler)
{
	zend_internal_function *function = zend_hash_str_find_ptr(CG(function_table), name, strlen(name));

	ZEND_ASSERT(hook_count < MAX_HOOKS);
	if (function && function->type == ZEND_INTERNAL_FUNCTION) {
		hooks[hook_count++] = (hook){function, function->handler};
		function->handler = handler;
	}
}

/* By name, since a Closure has a copy of the function. */
void jb_hook_call_original(INTERNAL_FUNCTION_PARAMETERS)
{
	const hook *called = hooks;

	while (!zend_string_equals(called->function->function_name, EX(func)->common.function_name)) {
		called++;
	}
	called->original(INTERNAL_FUNCTION_PARAM_PASSTHRU);
}

bool jb_ask_handler(const char *name, const zval *argument)
{
	struct {
		zend_execute_data frame;
		zval argument;
	} call = {.frame.func = zend_hash_str_find_ptr(CG(function_table), name, strlen(name))};
	zend_execute_data *caller = EG(current_execute_data);
	zval result = {0};

	if (!call.frame.func || call.frame.func->type != ZEND_INTERNAL_FUNCTION) {
		return false;
	}
	call.argument = *argument;
	ZEND_CALL_NUM_ARGS(&call.frame) = 1;
	EG(current_execute_data) = &call.frame;
	call.frame.func->internal_function.handler(&call.frame, &result);
	EG(current_execute_data) = caller;
	return Z_TYPE(result) == IS_TRUE;
}

/* The functions of a module that has shut down are gone already, so none is touched. */
void jb_hooks_forget(void)
{
	hook_count = 0;
}
