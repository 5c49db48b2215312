/*
 * Cookies are what native code holds in place of pointers: references to objects, and IDs of methods and fields.
 *
 * A cookie packs a serial number, the index of an entry in a table, and a kind. The entry holds the whole cookie, so
 * one comparison tells a live cookie from a stale or made-up one. A plain pointer would be no faster, and could not be
 * checked.
 *
 * Each thread has its own table of local references (env/references.h). All other cookies are in the shared table here.
 * Its entries never move, so whoever holds a global reference or an ID may read its entry without the lock.
 */

#ifndef JB_HOST_HEAP_COOKIES_H
#define JB_HOST_HEAP_COOKIES_H

#include "host/heap/heap.h"

typedef enum {
	JB_COOKIE_LOCAL = 1,
	JB_COOKIE_GLOBAL = 2,
	JB_COOKIE_WEAK = 3,
	JB_COOKIE_FRAME = 4, /* in an entry only: where PushLocalFrame was called */
	JB_COOKIE_ARGUMENT = 5, /* a local reference that owns no count, since the caller keeps its object alive */
	JB_COOKIE_METHOD = 6,
	JB_COOKIE_FIELD = 7,
} jb_cookie_kind;

#define JB_COOKIE_KIND_BITS 3
#define JB_COOKIE_INDEX_BITS 26
#define JB_COOKIE_SERIAL_SHIFT (JB_COOKIE_KIND_BITS + JB_COOKIE_INDEX_BITS)
#define JB_COOKIE_LIMIT (1U << JB_COOKIE_INDEX_BITS)
#define JB_COOKIE_CHUNK 4096U
#define JB_MAX_SHARED_REFERENCES (JB_COOKIE_LIMIT - JB_COOKIE_LIMIT / 8)

typedef struct {
	uintptr_t cookie;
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

extern jb_entry *jb_cookie_chunks[JB_COOKIE_LIMIT / JB_COOKIE_CHUNK];

static zend_always_inline jb_cookie_kind jb_cookie_kind_of(const void *cookie)
{
	return (uintptr_t) cookie & ((1U << JB_COOKIE_KIND_BITS) - 1);
}

static zend_always_inline bool jb_cookie_is_local(const void *cookie)
{
	return (jb_cookie_kind_of(cookie) | (JB_COOKIE_ARGUMENT ^ JB_COOKIE_LOCAL)) == JB_COOKIE_ARGUMENT;
}

static zend_always_inline uint32_t jb_cookie_index(const void *cookie)
{
	return ((uintptr_t) cookie >> JB_COOKIE_KIND_BITS) & (JB_COOKIE_LIMIT - 1);
}

static zend_always_inline uintptr_t jb_cookie_make(uintptr_t *serial, uint32_t index, jb_cookie_kind kind)
{
	*serial += (uintptr_t) 1 << JB_COOKIE_SERIAL_SHIFT;
	return *serial | (uintptr_t) index << JB_COOKIE_KIND_BITS | kind;
}

/* The entry of a live cookie of the shared table, if it is of the given kind; else NULL. */
static zend_always_inline jb_entry *jb_shared_entry(const void *cookie, jb_cookie_kind kind)
{
	if (jb_cookie_kind_of(cookie) != kind) {
		return NULL;
	}
	uint32_t index = jb_cookie_index(cookie);
	jb_entry *chunk = jb_cookie_chunks[index / JB_COOKIE_CHUNK];
	return EXPECTED(chunk && chunk[index % JB_COOKIE_CHUNK].cookie == (uintptr_t) cookie)
		? &chunk[index % JB_COOKIE_CHUNK]
		: NULL;
}

/* Whether the shared table has no room for another reference. It keeps some back for classes and members. */
bool jb_cookies_are_used_up(void);

void *jb_cookie_add(jb_cookie_kind kind, void *target);

/* The cookie must be live. */
void jb_cookie_remove(const void *cookie);

#endif
