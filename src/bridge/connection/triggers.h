/*
 * What rings the alarm from within the bridge: new callbacks, descriptors and direct buffers. The marks at which they
 * do are set by memory/pressure.c, which answers it.
 */

#ifndef JB_BRIDGE_CONNECTION_TRIGGERS_H
#define JB_BRIDGE_CONNECTION_TRIGGERS_H

#include "bridge/connection/vm.h"

typedef struct {
	size_t next_php_check; /* the usage */
	uint32_t next_sweep; /* the number of lists of callbacks */
	size_t descriptors_until_check;
	size_t descriptor_interval;
	long descriptor_mark; /* at the last count */
	size_t buffer_bytes; /* seen since the last collection */
	uint64_t last_buffer_end;
	uint32_t buffer_repeats;
	uint32_t buffers_to_skip;

	/* The last collection freed nothing, so the next waits for the allowance unless there is something new to free. */
	bool was_fruitless;
} jb_trigger_marks;

extern ZEND_EXT_TLS jb_trigger_marks jb_triggers;

/* Given the number of lists of callbacks, for a build whose allocator does not count. */
size_t jb_php_heap_usage(uint32_t list_count);

void jb_triggers_note_callbacks(uint32_t list_count);

/* For a stream given to Java, or a Java object that may own a descriptor. */
void jb_triggers_note_descriptor(void);

void jb_triggers_note_buffer(jb_vm *vm, jb_handle *direct_buffer);

#endif
