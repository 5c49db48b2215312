#include "bridge/connection/triggers.h"

#include "bridge/connection/operations.h"
#include "support/descriptors.h"

#define MEGABYTE ((size_t) 1024 * 1024)
#define MOST_SKIPPED_BUFFERS 16

/* About what a list of callbacks takes with its closure. */
#define CALLBACK_SIZE 400

ZEND_EXT_TLS jb_trigger_marks jb_triggers;

size_t jb_php_heap_usage(uint32_t list_count)
{
	size_t used = zend_memory_usage(false);

	return MAX(used, (size_t) list_count * CALLBACK_SIZE);
}

void jb_triggers_note_callbacks(uint32_t list_count)
{
	jb_triggers.was_fruitless = false;
	if (list_count >= jb_triggers.next_sweep || jb_php_heap_usage(list_count) >= jb_triggers.next_php_check) {
		jb_alarm_ring();
	}
}

void jb_triggers_note_descriptor(void)
{
	if (jb_triggers.descriptors_until_check > 0 && --jb_triggers.descriptors_until_check > 0) {
		return;
	}
	long mark = jb_descriptors_mark();
	if (mark >= 0 && mark == jb_triggers.descriptor_mark) {
		jb_triggers.descriptors_until_check = jb_triggers.descriptor_interval;
	} else {
		jb_triggers.was_fruitless = false;
		jb_alarm_ring();
	}
}

/* Most of a buffer's methods return the buffer, or a slice with the same end. While that goes on, few are looked at. */
void jb_triggers_note_buffer(jb_vm *vm, jb_handle *direct_buffer)
{
	if (jb_triggers.buffers_to_skip > 0) {
		jb_triggers.buffers_to_skip--;
		return;
	}
	jlong capacity;
	uint64_t end;
	if (!JB_TRY(vm, measure_buffer, direct_buffer, &capacity, &end)) {
		jb_discard_failure(vm);
		return;
	}
	jb_triggers.buffer_repeats =
		end == jb_triggers.last_buffer_end ? MIN(jb_triggers.buffer_repeats + 1, MOST_SKIPPED_BUFFERS) : 0;
	jb_triggers.buffers_to_skip = jb_triggers.buffer_repeats;
	jb_triggers.last_buffer_end = end;
	if (jb_triggers.buffer_repeats > 0) {
		return;
	}
	size_t before = jb_triggers.buffer_bytes;
	jb_triggers.buffer_bytes += MAX(capacity, 0);
	if (jb_triggers.buffer_bytes / MEGABYTE != before / MEGABYTE) {
		jb_alarm_ring();
	}
}
