/* Stands between a script and some of PHP's own functions, by changing their handlers. None is added or removed. */

#ifndef JB_BRIDGE_ENGINE_HOOKS_H
#define JB_BRIDGE_ENGINE_HOOKS_H

#include "support/zend.h"

/* Does nothing if this PHP lacks the function. */
void jb_hook(const char *name, zif_handler handler);

/* For such a handler: calls the one that it replaced. */
void jb_hook_call_original(INTERNAL_FUNCTION_PARAMETERS);

/*
 * Calls a function with one argument, and tells whether it exists and gives true. Unlike zend_call_function()
 * this runs nothing else, so it suits only a handler that cannot fail.
 */
bool jb_ask_handler(const char *name, const zval *argument);

void jb_hooks_forget(void);

#endif
