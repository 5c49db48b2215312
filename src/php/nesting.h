/*
 * Keeps deeply nested code from overflowing the C stack. PHP's compiler and optimizer recurse, so they get a stack
 * large enough for their input. PHP also recurses when it frees a result, on whichever stack the script then runs, so
 * results have a tighter limit.
 */

#ifndef JB_PHP_NESTING_H
#define JB_PHP_NESTING_H

#include "support/zend.h"

/* Levels of the engine's syntax tree that are compiled. */
#define JB_MAX_COMPILED_NESTING 20000

#define JB_NESTING_MESSAGE "Code is nested more than %" PRIu32 " levels deep"

/* Levels that a result may have: 4,000, or fewer in a Fiber whose stack was made small. */
uint32_t jb_max_result_nesting(void);

/* Runs `work`. Returns false if that ended in a bailout. */
bool jb_run_to_end(void (*work)(void *context), void *context);

/* Runs `work` where it has `size` bytes of stack. A bailout passes through. Throws if there is no such memory. */
void jb_run_with_stack(size_t size, void (*work)(void *context), void *context);

#endif
