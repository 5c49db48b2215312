#include "jvm/shared/server/slots.h"

#define FIRST_CAPACITY 64

uint32_t jb_slots_add(jb_slots *table, void *item)
{
	uint32_t number = table->unused;

	if (number) {
		table->unused = table->slots[number - 1].next_unused;
	} else {
		if (table->count == table->capacity) {
			table->capacity = MAX(2 * table->capacity, FIRST_CAPACITY);
			table->slots = safe_perealloc(table->slots, table->capacity, sizeof(jb_slot), 0, true);
		}
		number = ++table->count;
	}
	table->slots[number - 1].item = item;
	return number;
}

void jb_slots_remove(jb_slots *table, uint32_t number)
{
	table->slots[number - 1] = (jb_slot){NULL, table->unused};
	table->unused = number;
}

void jb_slots_clear(jb_slots *table)
{
	for (uint32_t i = 0; i < table->count; i++) {
		free(table->slots[i].item);
	}
	free(table->slots);
	*table = (jb_slots){0};
}
