#include "support/arena.h"

/* PHP's own reads the executor's globals, which a native thread may not do. */
#undef snprintf

#define BLOCK_SIZE ((size_t) 16 * 1024)

struct jb_arena_block {
	struct jb_arena_block *previous;
	uint64_t data[];
};

static char *add_block(jb_arena *arena, size_t size)
{
	struct jb_arena_block *block = safe_pemalloc(1, size, sizeof(*block), true);
	block->previous = arena->blocks;
	arena->blocks = block;
	return (char *) block->data;
}

void *jb_arena_allocate(jb_arena *arena, size_t count, size_t size)
{
	size_t total = zend_safe_address_guarded(count, size, sizeof(uint64_t) - 1) & ~(sizeof(uint64_t) - 1);

	if (total > BLOCK_SIZE / 4) {
		return memset(add_block(arena, total), 0, total);
	}
	if (total > arena->left || !arena->next) {
		arena->next = add_block(arena, BLOCK_SIZE);
		arena->left = BLOCK_SIZE;
	}
	char *memory = arena->next;
	arena->next += total;
	arena->left -= total;
	return memset(memory, 0, total);
}

char *jb_arena_copy(jb_arena *arena, const char *bytes, size_t length)
{
	return memcpy(jb_arena_allocate(arena, length + 1, 1), bytes, length);
}

char *jb_arena_text(jb_arena *arena, const char *text)
{
	return text ? jb_arena_copy(arena, text, strlen(text)) : NULL;
}

char *jb_arena_join(jb_arena *arena, const char *first, const char *second, const char *third)
{
	size_t size = strlen(first) + strlen(second) + strlen(third) + 1;
	char *joined = jb_arena_allocate(arena, size, 1);

	(void) snprintf(joined, size, "%s%s%s", first, second, third);
	return joined;
}

void jb_arena_free(jb_arena *arena)
{
	while (arena->blocks) {
		struct jb_arena_block *previous = arena->blocks->previous;
		pefree(arena->blocks, true);
		arena->blocks = previous;
	}
	*arena = (jb_arena){0};
}
