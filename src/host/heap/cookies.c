#include "host/heap/cookies.h"

jb_entry *jb_cookie_chunks[JB_COOKIE_LIMIT / JB_COOKIE_CHUNK];

static struct {
	uint32_t top;
	uint32_t first_hole;
	uintptr_t serial;
} shared;

bool jb_cookies_are_used_up(void)
{
	return !shared.first_hole && shared.top >= JB_MAX_SHARED_REFERENCES;
}

static jb_entry *shared_entry_at(uint32_t index)
{
	jb_entry **chunk = &jb_cookie_chunks[index / JB_COOKIE_CHUNK];

	if (!*chunk) {
		*chunk = pecalloc(JB_COOKIE_CHUNK, sizeof(jb_entry), true);
	}
	return &(*chunk)[index % JB_COOKIE_CHUNK];
}

void *jb_cookie_add(jb_cookie_kind kind, void *target)
{
	uint32_t index = shared.first_hole ? shared.first_hole - 1 : shared.top++;
	jb_entry *entry = shared_entry_at(index);

	if (shared.first_hole) {
		shared.first_hole = entry->next_hole;
	}
	*entry = (jb_entry){.cookie = jb_cookie_make(&shared.serial, index, kind), .object = target};
	return (void *) entry->cookie;
}

void jb_cookie_remove(const void *cookie)
{
	*shared_entry_at(jb_cookie_index(cookie)) = (jb_entry){.next_hole = shared.first_hole};
	shared.first_hole = jb_cookie_index(cookie) + 1;
}
