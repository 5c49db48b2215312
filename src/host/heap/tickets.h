/*
 * Tickets are what native code holds in place of pointers: references to objects, and IDs of methods and fields.
 *
 * A ticket packs a serial number, the index of an entry in a table, and a kind. The entry holds the whole ticket, so
 * one comparison tells a live ticket from a stale or made-up one. A plain pointer would be no faster, and could not be
 * checked.
 *
 * Each thread has its own table of local references (env/references.h). All other tickets are in the shared table here.
 * Its entries never move, so whoever holds a global reference or an ID may read its entry without the lock.
 */

#ifndef JB_HOST_HEAP_TICKETS_H
#define JB_HOST_HEAP_TICKETS_H

#include "host/heap/heap.h"

typedef enum {
	JB_TICKET_LOCAL = 1,
	JB_TICKET_GLOBAL = 2,
	JB_TICKET_WEAK = 3,
	JB_TICKET_FRAME = 4, /* in an entry only: where PushLocalFrame was called */
	JB_TICKET_ARGUMENT = 5, /* a local reference that owns no count, since the caller keeps its object alive */
	JB_TICKET_METHOD = 6,
	JB_TICKET_FIELD = 7,
} jb_ticket_kind;

#define JB_TICKET_KIND_BITS 3
#define JB_TICKET_INDEX_BITS 26
#define JB_TICKET_SERIAL_SHIFT (JB_TICKET_KIND_BITS + JB_TICKET_INDEX_BITS)
#define JB_TICKET_LIMIT (1U << JB_TICKET_INDEX_BITS)
#define JB_TICKET_CHUNK 4096U
#define JB_MAX_SHARED_REFERENCES (JB_TICKET_LIMIT - JB_TICKET_LIMIT / 8)

typedef struct {
	uintptr_t ticket;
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

extern jb_entry *jb_ticket_chunks[JB_TICKET_LIMIT / JB_TICKET_CHUNK];

static zend_always_inline jb_ticket_kind jb_ticket_kind_of(const void *ticket)
{
	return (uintptr_t) ticket & ((1U << JB_TICKET_KIND_BITS) - 1);
}

static zend_always_inline bool jb_ticket_is_local(const void *ticket)
{
	return (jb_ticket_kind_of(ticket) | (JB_TICKET_ARGUMENT ^ JB_TICKET_LOCAL)) == JB_TICKET_ARGUMENT;
}

static zend_always_inline uint32_t jb_ticket_index(const void *ticket)
{
	return ((uintptr_t) ticket >> JB_TICKET_KIND_BITS) & (JB_TICKET_LIMIT - 1);
}

static zend_always_inline uintptr_t jb_ticket_make(uintptr_t *serial, uint32_t index, jb_ticket_kind kind)
{
	*serial += (uintptr_t) 1 << JB_TICKET_SERIAL_SHIFT;
	return *serial | (uintptr_t) index << JB_TICKET_KIND_BITS | kind;
}

/* The entry of a live ticket of the shared table, if it is of the given kind; else NULL. */
static zend_always_inline jb_entry *jb_shared_entry(const void *ticket, jb_ticket_kind kind)
{
	if (jb_ticket_kind_of(ticket) != kind) {
		return NULL;
	}
	uint32_t index = jb_ticket_index(ticket);
	jb_entry *chunk = jb_ticket_chunks[index / JB_TICKET_CHUNK];
	return EXPECTED(chunk && chunk[index % JB_TICKET_CHUNK].ticket == (uintptr_t) ticket)
		? &chunk[index % JB_TICKET_CHUNK]
		: NULL;
}

/* Whether the shared table has no room for another reference. It keeps some back for classes and members. */
bool jb_tickets_are_used_up(void);

void *jb_ticket_add(jb_ticket_kind kind, void *target);

/* The ticket must be live. */
void jb_ticket_remove(const void *ticket);

#endif
