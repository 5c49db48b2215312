/*
 * Gives each strand its own stack of error handlers; a guest starts with the script's current one. Sharing them would
 * not do, since the engine takes a handler away while it runs.
 */

#ifndef JB_BRIDGE_THREADS_ERROR_HANDLERS_H
#define JB_BRIDGE_THREADS_ERROR_HANDLERS_H

#include "support/zend.h"

typedef struct {
	zval current;
	int levels;
	zend_stack earlier;
	zend_stack earlier_levels;
} jb_error_handlers;

void jb_error_handlers_startup(void);

void jb_error_handlers_swap(jb_error_handlers *saved, const jb_error_handlers *restored);

/* These two bracket a running guest's work. The second may run destructors. */
void jb_error_handlers_inherit(const jb_error_handlers *script);
void jb_error_handlers_release(void);

void jb_error_handlers_begin_request(void);
void jb_error_handlers_close_request(void);

#endif
