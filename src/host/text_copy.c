#include "host/text_copy.h"

_Alignas(64) char jb_text_slots[JB_TEXT_SLOT_COUNT][JB_TEXT_SLOT_SIZE];

/* A build that keeps no spare blocks wants every overrun found, so it has no slots either. */
uint32_t jb_free_text_slots = JB_SPARE_BLOCKS > 0 ? UINT32_MAX : 0;

/* The size of each block, by its address. */
static HashTable sizes;

/* The low bits of every block's address are zero, and the table hashes by those. */
static zend_ulong key_of(const void *copy)
{
	uintptr_t address = (uintptr_t) copy;

	return address ^ (address >> 4) ^ (address >> 12);
}

void *jb_text_copy_make(const void *characters, size_t size)
{
	if (jb_text_slot_fits(size)) {
		return jb_text_slot_fill(characters, size);
	}
	void *copy = jb_block_allocate(size, false);
	if (!copy) {
		return NULL;
	}
	if (sizes.nTableSize == 0) {
		zend_hash_init(&sizes, 0, NULL, NULL, true);
	}
	zval stored;
	ZVAL_LONG(&stored, (zend_long) size);
	zend_hash_index_add_new(&sizes, key_of(copy), &stored);
	return memcpy(copy, characters, size);
}

bool jb_is_text_copy(const void *pointer)
{
	uintptr_t offset = (uintptr_t) pointer - (uintptr_t) jb_text_slots;

	if (offset < sizeof(jb_text_slots)) {
		return offset % JB_TEXT_SLOT_SIZE == 0 && !(jb_free_text_slots >> offset / JB_TEXT_SLOT_SIZE & 1);
	}
	return sizes.nTableSize > 0 && zend_hash_index_exists(&sizes, key_of(pointer));
}

void jb_text_copy_free(const void *copy)
{
	if (jb_text_slot_free(copy) || sizes.nTableSize == 0) {
		return;
	}
	const zval *size = zend_hash_index_find(&sizes, key_of(copy));
	if (size) {
		jb_block_free((void *) copy, (size_t) Z_LVAL_P(size));
		zend_hash_index_del(&sizes, key_of(copy));
	}
}
