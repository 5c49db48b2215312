#include "host/heap/handles.h"

jb_entry *jb_handle_chunks[JB_HANDLE_LIMIT / JB_HANDLE_CHUNK];

static struct {
	uint32_t top;
	uint32_t first_hole;
	uintptr_t serial;
} shared;

bool jb_handles_are_used_up(void)
{
	return !shared.first_hole && shared.top >= JB_MAX_SHARED_REFERENCES;
}

static jb_entry *shared_entry_at(uint32_t index)
{
	jb_entry **chunk = &jb_handle_chunks[index / JB_HANDLE_CHUNK];

	if (!*chunk) {
		*chunk = pecalloc(JB_HANDLE_CHUNK, sizeof(jb_entry), true);
	}
	return &(*chunk)[index % JB_HANDLE_CHUNK];
}

void *jb_handle_add(jb_handle_kind kind, void *target)
{
	uint32_t index = shared.first_hole ? shared.first_hole - 1 : shared.top++;
	jb_entry *entry = shared_entry_at(index);

	if (shared.first_hole) {
		shared.first_hole = entry->next_hole;
	}
	*entry = (jb_entry){.handle = jb_handle_make(&shared.serial, index, kind), .object = target};
	return (void *) entry->handle;
}

void jb_handle_remove(const void *handle)
{
	*shared_entry_at(jb_handle_index(handle)) = (jb_entry){.next_hole = shared.first_hole};
	shared.first_hole = jb_handle_index(handle) + 1;
}
