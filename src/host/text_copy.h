/*
 * The copies of a string's characters that native code is given. HotSpot makes one each time, so libraries write into
 * them, with strtok() for instance. A short copy takes one of a few fixed slots, and any other a block of the heap.
 */

#ifndef JB_HOST_TEXT_COPY_H
#define JB_HOST_TEXT_COPY_H

#include "host/heap.h"

#include "zend_bitset.h"

#define JB_TEXT_SLOT_COUNT 32
#define JB_TEXT_SLOT_SIZE 2048

extern char jb_text_slots[JB_TEXT_SLOT_COUNT][JB_TEXT_SLOT_SIZE];

/* One bit a slot. */
extern uint32_t jb_free_text_slots;

/* Returns NULL if there is no room. */
void *jb_text_copy_make(const void *characters, size_t size);

bool jb_is_text_copy(const void *pointer);

/* Ignores a pointer that is no copy, or has been freed. */
void jb_text_copy_free(const void *copy);

/* The steps of those two that need no call. */

static zend_always_inline bool jb_text_slot_fits(size_t size)
{
	return size <= JB_TEXT_SLOT_SIZE && jb_free_text_slots != 0;
}

static zend_always_inline void *jb_text_slot_fill(const void *characters, size_t size)
{
	char *slot = jb_text_slots[zend_ulong_ntz(jb_free_text_slots)];

	jb_free_text_slots &= jb_free_text_slots - 1;
	return memcpy(slot, characters, size);
}

static zend_always_inline bool jb_text_slot_free(const void *copy)
{
	uintptr_t offset = (uintptr_t) copy - (uintptr_t) jb_text_slots;

	if (offset >= sizeof(jb_text_slots)) {
		return false;
	}
	jb_free_text_slots |= UINT32_C(1) << (offset / JB_TEXT_SLOT_SIZE);
	return true;
}

#endif
