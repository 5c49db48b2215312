/*
 * Handles are what native code holds in place of pointers: references to objects, and IDs of methods and fields.
 *
 * A handle packs a serial number, the index of an entry in a table, and a kind. The entry holds the whole handle, so
 * one comparison tells a live handle from a stale or made-up one. A plain pointer would be no faster, and could not be
 * checked.
 *
 * Each thread has its own table of local references (env/references.h). All other handles are in the shared table here.
 * Its entries never move, so whoever holds a global reference or an ID may read its entry without the lock.
 */

#ifndef JB_HOST_HEAP_HANDLES_H
#define JB_HOST_HEAP_HANDLES_H

#include "host/heap/heap.h"

typedef enum {
	JB_HANDLE_LOCAL = 1,
	JB_HANDLE_GLOBAL = 2,
	JB_HANDLE_WEAK = 3,
	JB_HANDLE_FRAME = 4, /* in an entry only: where PushLocalFrame was called */
	JB_HANDLE_ARGUMENT = 5, /* a local reference that owns no count, since the caller keeps its object alive */
	JB_HANDLE_METHOD = 6,
	JB_HANDLE_FIELD = 7,
} jb_handle_kind;

#define JB_HANDLE_KIND_BITS 3
#define JB_HANDLE_INDEX_BITS 26
#define JB_HANDLE_SERIAL_SHIFT (JB_HANDLE_KIND_BITS + JB_HANDLE_INDEX_BITS)
#define JB_HANDLE_LIMIT (1U << JB_HANDLE_INDEX_BITS)
#define JB_HANDLE_CHUNK 4096U
#define JB_MAX_SHARED_REFERENCES (JB_HANDLE_LIMIT - JB_HANDLE_LIMIT / 8)

typedef struct {
	uintptr_t handle;
	union {
		jb_object *object;
		jb_annex *annex;
		void *member; /* a jb_hosted_member */
		uint32_t next_hole;
		struct {
			uint32_t base;
			uint32_t first_hole;
		} outer;
	};
} jb_entry;

extern jb_entry *jb_handle_chunks[JB_HANDLE_LIMIT / JB_HANDLE_CHUNK];

static zend_always_inline jb_handle_kind jb_handle_kind_of(const void *handle)
{
	return (uintptr_t) handle & ((1U << JB_HANDLE_KIND_BITS) - 1);
}

static zend_always_inline bool jb_handle_is_local(const void *handle)
{
	return (jb_handle_kind_of(handle) | (JB_HANDLE_ARGUMENT ^ JB_HANDLE_LOCAL)) == JB_HANDLE_ARGUMENT;
}

static zend_always_inline uint32_t jb_handle_index(const void *handle)
{
	return ((uintptr_t) handle >> JB_HANDLE_KIND_BITS) & (JB_HANDLE_LIMIT - 1);
}

static zend_always_inline uintptr_t jb_handle_make(uintptr_t *serial, uint32_t index, jb_handle_kind kind)
{
	*serial += (uintptr_t) 1 << JB_HANDLE_SERIAL_SHIFT;
	return *serial | (uintptr_t) index << JB_HANDLE_KIND_BITS | kind;
}

/* The entry of a live handle of the shared table, if it is of the given kind; else NULL. */
static zend_always_inline jb_entry *jb_shared_entry(const void *handle, jb_handle_kind kind)
{
	if (jb_handle_kind_of(handle) != kind) {
		return NULL;
	}
	uint32_t index = jb_handle_index(handle);
	jb_entry *chunk = jb_handle_chunks[index / JB_HANDLE_CHUNK];
	return EXPECTED(chunk && chunk[index % JB_HANDLE_CHUNK].handle == (uintptr_t) handle)
		? &chunk[index % JB_HANDLE_CHUNK]
		: NULL;
}

/* Whether the shared table has no room for another reference. It keeps some back for classes and members. */
bool jb_handles_are_used_up(void);

void *jb_handle_add(jb_handle_kind kind, void *target);

/* The handle must be live. */
void jb_handle_remove(const void *handle);

#endif
