/*
 * Recent PHP releases only note that memory_limit was passed, and raise the error at the next opcode. If allocating
 * goes on to twice the limit they kill the process, and no shutdown function runs. Code that builds a value of any size
 * calls these functions, which end the request with the usual fatal error. In other releases they do nothing.
 */

#ifndef JB_SUPPORT_MEMORY_LIMIT_H
#define JB_SUPPORT_MEMORY_LIMIT_H

#include "support/zend.h"

/* For a loop that allocates a little each time round. Bails out if the limit has been passed. */
static zend_always_inline void jb_memory_limit_poll(void)
{
#ifdef ZEND_HAS_OOM
	if (UNEXPECTED(EG(delayed_oom).state == ZEND_OOM_STATE_PENDING)) {
		zend_handle_delayed_oom();
		zend_clear_exception();
		zend_bailout();
	}
#endif
}

/* Before one allocation that may be huge. Bails out if it cannot fit. */
static zend_always_inline void jb_memory_limit_check(size_t size)
{
#ifdef ZEND_HAS_OOM
	size_t limit = (size_t) PG(memory_limit);

	if (UNEXPECTED(size > ZEND_MM_MAX_LARGE_SIZE) && size + zend_memory_usage(false) > limit && is_zend_mm()) {
		zend_error_noreturn(
			E_ERROR, "Allowed memory size of %zu bytes exhausted (tried to allocate %zu bytes)", limit, size);
	}
#endif
}

#endif
