/* A bump allocator on the C heap, for things that die together. Starts as `{0}`; allocation never fails. */

#ifndef JB_SUPPORT_ARENA_H
#define JB_SUPPORT_ARENA_H

#include "support/zend.h"

typedef struct {
	struct jb_arena_block *blocks;
	char *next;
	size_t left;
} jb_arena;

/* Zeroed memory for `count` items. */
void *jb_arena_allocate(jb_arena *arena, size_t count, size_t size);

#define JB_ARENA_NEW(arena, type, count) ((type *) jb_arena_allocate((arena), (count), sizeof(type)))

/* A NUL-terminated copy. */
char *jb_arena_copy(jb_arena *arena, const char *bytes, size_t length);

/* A copy of a terminated string; NULL for NULL. */
char *jb_arena_text(jb_arena *arena, const char *text);

/* Three strings as one. */
char *jb_arena_join(jb_arena *arena, const char *first, const char *second, const char *third);

/* Frees everything, and leaves the arena ready for use. */
void jb_arena_free(jb_arena *arena);

#endif
