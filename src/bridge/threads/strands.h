/*
 * A strand is a thread of PHP execution: the script's, or that of a guest, which is another thread for the length of
 * its outermost callback. The engine holds the state of one strand at a time. These functions need the PHP lock.
 */

#ifndef JB_BRIDGE_THREADS_STRANDS_H
#define JB_BRIDGE_THREADS_STRANDS_H

#include "bridge/engine/executor_state.h"
#include "bridge/engine/output_buffers.h"
#include "bridge/engine/property_guards.h"
#include "bridge/threads/admission.h"
#include "bridge/threads/error_handlers.h"

#include "zend_fibers.h"

typedef struct jb_strand {
	bool holds_lock;
	bool was_away; /* another strand has run since it did, so it needs admission */
	uint32_t depth; /* of callbacks */
	uint64_t request;
	JMP_BUF *landing; /* of the innermost callback */
	jb_load_moment start; /* when a guest's callback was made */
	jb_activity activity;
	bool is_interrupted;
	zend_object *interruption; /* the exception to throw, or NULL for a bailout */
	bool engine_interrupt_is_due;

	/* What is put aside while another strand runs. */
	jb_attachment *threads[JB_VM_COUNT];
	jb_executor_state state;
	jb_output_buffers buffers;
	jb_error_handlers error_handlers;
	jb_property_guards guards;
	uint32_t fiber_blocks;
	zend_fiber_context *context;

	zend_fiber_context guest_context;
} jb_strand;

extern ZEND_EXT_TLS jb_strand jb_script_strand;

/* Whose state is in the engine. It moves out only when another strand comes in, so a lone script pays nothing. */
extern ZEND_EXT_TLS jb_strand *jb_running_strand;

static inline jb_activity *jb_strand_activity(void)
{
	return jb_running_strand ? &jb_running_strand->activity : &jb_script_strand.activity;
}

/* Whether a strand that is new, or was away, may run now. */
bool jb_strand_is_admitted(jb_strand *strand);

void jb_strand_switch(jb_strand *to);

/* Switches to a zeroed guest. */
void jb_strand_start(jb_strand *guest);

/* Ends the running guest, and switches to the script. */
void jb_strand_end(void);

#endif
