/* The globals that belong to one thread of PHP execution, and must be put aside while another runs. */

#ifndef JB_BRIDGE_ENGINE_EXECUTOR_STATE_H
#define JB_BRIDGE_ENGINE_EXECUTOR_STATE_H

#include "support/stack_bounds.h"

#include "ext/standard/basic_functions.h"

/* X(accessor, name) */
#define JB_EXECUTOR_STATE(X) \
	X(EG, vm_stack) \
	X(EG, vm_stack_top) \
	X(EG, vm_stack_end) \
	X(EG, vm_stack_page_size) \
	X(EG, current_execute_data) \
	X(EG, jit_trace_num) \
	X(EG, bailout) \
	X(EG, exception) \
	X(EG, prev_exception) \
	X(EG, opline_before_exception) \
	X(EG, fake_scope) \
	X(EG, error_reporting) \
	X(EG, error_handling) \
	X(EG, exception_class) \
	X(EG, active_fiber) \
	X(EG, in_autoload) \
	X(OG, running) \
	X(BG, user_compare_fci) \
	X(BG, user_compare_fci_cache) \
	X(BG, serialize_lock) \
	X(BG, serialize) \
	X(BG, unserialize)

#define JB_STATE_FIELD(accessor, name) char name[sizeof(accessor(name))];

#define JB_STATE_SWAP(accessor, name) \
	memcpy(saved->name, (void *) &accessor(name), sizeof(saved->name)); \
	memcpy((void *) &accessor(name), restored->name, sizeof(restored->name));

/* All zero is the state of a thread that has run nothing. */
typedef struct {
	jb_stack_bounds stack_bounds;
	JB_EXECUTOR_STATE(JB_STATE_FIELD)
} jb_executor_state;

static inline void jb_executor_state_swap(jb_executor_state *saved, const jb_executor_state *restored)
{
	JB_EXECUTOR_STATE(JB_STATE_SWAP)
	saved->stack_bounds = jb_stack_bounds_swap(restored->stack_bounds);
}

#endif
