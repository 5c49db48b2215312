#include "php/nesting.h"

#include "support/stack_bounds.h"

#include "zend_fibers.h"

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/common_interface_defs.h>
#else
#define __sanitizer_start_switch_fiber(...)
#define __sanitizer_finish_switch_fiber(...)
#endif

#define MAX_RESULT_NESTING 4000

/* What freeing one level of a result takes at most, which is in a debug build. */
#define STACK_PER_RESULT_LEVEL 512

/* What any stack but a Fiber's is taken to have left. */
#define SPARE_STACK (1024 * 1024)

typedef struct {
	zend_fiber_context fiber; /* first, so that the running fiber leads to its job */
	void (*work)(void *context);
	void *context;
	bool bailed_out;
} job;

uint32_t jb_max_result_nesting(void)
{
	if (EG(active_fiber)) {
		return (uint32_t) MIN((size_t) EG(fiber_stack_size) / STACK_PER_RESULT_LEVEL, MAX_RESULT_NESTING);
	}
	return MAX_RESULT_NESTING;
}

bool jb_run_to_end(void (*work)(void *context), void *context)
{
	volatile bool finished = false;

	zend_try
	{
		work(context);
		finished = true;
	}
	zend_end_try();
	return finished;
}

/* A bailout must not jump from one stack to another, so it is caught here and raised again by the caller. */
static void run_job(zend_fiber_transfer *transfer)
{
	job *self = (job *) EG(current_fiber_context);
	ZEND_ATTRIBUTE_UNUSED const void *caller_stack;
	ZEND_ATTRIBUTE_UNUSED size_t caller_stack_size;

	__sanitizer_finish_switch_fiber(NULL, &caller_stack, &caller_stack_size);
	self->bailed_out = !jb_run_to_end(self->work, self->context);
	__sanitizer_start_switch_fiber(NULL, caller_stack, caller_stack_size);
}

static void run_on_new_stack(size_t size, void (*work)(void *context), void *context)
{
	job self = {.work = work, .context = context};
	zend_fiber_transfer transfer = {.context = &self.fiber};
	ZEND_ATTRIBUTE_UNUSED void *fake_stack;

	zend_fiber_init_context(&self.fiber, &self, run_job, size);
	if (!self.fiber.stack) {
		return;
	}
	ZVAL_NULL(&transfer.value);
	/* The engine's stack is opaque, but starts with its address. */
	__sanitizer_start_switch_fiber(&fake_stack, *(void **) self.fiber.stack, size);
	jb_stack_bounds bounds = jb_stack_bounds_swap((jb_stack_bounds){0});
	zend_fiber_switch_context(&transfer);
	jb_stack_bounds_swap(bounds);
	__sanitizer_finish_switch_fiber(fake_stack, NULL, NULL);
	if (self.bailed_out) {
		zend_bailout();
	}
}

void jb_run_with_stack(size_t size, void (*work)(void *context), void *context)
{
	if (size <= SPARE_STACK && !EG(active_fiber)) {
		work(context);
	} else {
		run_on_new_stack(ZEND_MM_ALIGNED_SIZE_EX(size, SPARE_STACK) + SPARE_STACK, work, context);
	}
}
