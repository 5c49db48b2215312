/* Numbers the things that a client may name, from 1. A number that is given back is used again. Starts as `{0}`. */

#ifndef JB_JVM_SHARED_SERVER_SLOTS_H
#define JB_JVM_SHARED_SERVER_SLOTS_H

#include "support/zend.h"

typedef struct {
	void *item; /* or NULL */
	uint32_t next_unused;
} jb_slot;

typedef struct {
	jb_slot *slots; /* number N is at N - 1 */
	uint32_t count;
	uint32_t capacity;
	uint32_t unused;
} jb_slots;

uint32_t jb_slots_add(jb_slots *table, void *item);
void jb_slots_remove(jb_slots *table, uint32_t number);

/* Frees each item with free(), and leaves the table empty. */
void jb_slots_clear(jb_slots *table);

/* Takes any number. Returns NULL unless it is in use. */
static zend_always_inline void *jb_slots_at(const jb_slots *table, uint64_t number)
{
	return EXPECTED(number - 1 < table->count) ? table->slots[number - 1].item : NULL;
}

#endif
