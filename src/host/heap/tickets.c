#include "host/heap/tickets.h"

jb_entry *jb_ticket_chunks[JB_TICKET_LIMIT / JB_TICKET_CHUNK];

static struct {
	uint32_t top;
	uint32_t first_hole;
	uintptr_t serial;
} shared;

bool jb_tickets_are_used_up(void)
{
	return !shared.first_hole && shared.top >= JB_MAX_SHARED_REFERENCES;
}

static jb_entry *shared_entry_at(uint32_t index)
{
	jb_entry **chunk = &jb_ticket_chunks[index / JB_TICKET_CHUNK];

	if (!*chunk) {
		*chunk = pecalloc(JB_TICKET_CHUNK, sizeof(jb_entry), true);
	}
	return &(*chunk)[index % JB_TICKET_CHUNK];
}

void *jb_ticket_add(jb_ticket_kind kind, void *target)
{
	uint32_t index = shared.first_hole ? shared.first_hole - 1 : shared.top++;
	jb_entry *entry = shared_entry_at(index);

	if (shared.first_hole) {
		shared.first_hole = entry->next_hole;
	}
	*entry = (jb_entry){.ticket = jb_ticket_make(&shared.serial, index, kind), .object = target};
	return (void *) entry->ticket;
}

void jb_ticket_remove(const void *ticket)
{
	*shared_entry_at(jb_ticket_index(ticket)) = (jb_entry){.next_hole = shared.first_hole};
	shared.first_hole = jb_ticket_index(ticket) + 1;
}
