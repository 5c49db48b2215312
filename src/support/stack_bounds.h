/* The engine's idea of where the C stack ends. PHP 8.3 and later check it, and throw rather than overflow. */

#ifndef JB_SUPPORT_STACK_BOUNDS_H
#define JB_SUPPORT_STACK_BOUNDS_H

#include "support/zend.h"

typedef struct {
	char *base;
	char *limit;
} jb_stack_bounds;

#ifdef ZEND_CHECK_STACK_LIMIT

#include "support/thread.h"
#include "zend_call_stack.h"

/* Returns the bounds that were in force. */
static inline jb_stack_bounds jb_stack_bounds_swap(jb_stack_bounds bounds)
{
	jb_stack_bounds previous = {EG(stack_base), EG(stack_limit)};

	EG(stack_base) = bounds.base;
	EG(stack_limit) = bounds.limit;
	return previous;
}

/* Corrects the bounds if the caller is on another stack than they describe. Returns those that were in force. */
static inline jb_stack_bounds jb_stack_bounds_enter(void)
{
	/* A JVM keeps guard pages, and room for its own handlers, at the end of each stack. */
	const size_t jvm_reserve = 128 * 1024;
	static JB_THREAD_LOCAL jb_stack_bounds own;
	jb_stack_bounds bounds = {EG(stack_base), EG(stack_limit)};
	char *position = zend_call_stack_position();
	char *lowest;
	size_t size;

	if (EXPECTED(position < bounds.base && position > bounds.limit - EG(reserved_stack_size))) {
		return bounds;
	}
	if (!own.base && jb_thread_stack(&lowest, &size)) {
		own = (jb_stack_bounds){lowest + size, lowest + MIN(EG(reserved_stack_size) + jvm_reserve, size / 2)};
	}
	return jb_stack_bounds_swap(own);
}

#else

static inline jb_stack_bounds jb_stack_bounds_swap(jb_stack_bounds bounds)
{
	return bounds;
}

static inline jb_stack_bounds jb_stack_bounds_enter(void)
{
	return (jb_stack_bounds){0};
}

#endif

#endif
