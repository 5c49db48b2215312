#include "host/heap/text_copy.h"

#include "zend_bitset.h"

static _Alignas(64) char buffers[32][JB_TEXT_BUFFER_SIZE];

/* One bit a buffer. A build that keeps no spare blocks wants every overrun found, so it uses no buffers either. */
static uint32_t free_buffers = JB_SPARE_BLOCKS > 0 ? UINT32_MAX : 0;

/* The size of each block, by its address. */
static HashTable sizes;

static zend_never_inline void *copy_to_block(const void *characters, size_t size)
{
	void *copy = jb_block_allocate(size, false);

	if (!copy) {
		return NULL;
	}
	zval stored;
	ZVAL_LONG(&stored, (zend_long) size);
	zend_hash_index_add_new(jb_lazy_table(&sizes), jb_address_key(copy), &stored);
	return memcpy(copy, characters, size);
}

void *jb_text_copy_make(const void *characters, size_t size)
{
	if (size > JB_TEXT_BUFFER_SIZE || free_buffers == 0) {
		return copy_to_block(characters, size);
	}
	char *buffer = buffers[zend_ulong_ntz(free_buffers)];
	free_buffers &= free_buffers - 1;
	return memcpy(buffer, characters, size);
}

bool jb_is_text_copy(const void *pointer)
{
	uintptr_t offset = (uintptr_t) pointer - (uintptr_t) buffers;

	if (offset < sizeof(buffers)) {
		return offset % JB_TEXT_BUFFER_SIZE == 0 && !(free_buffers >> offset / JB_TEXT_BUFFER_SIZE & 1);
	}
	return zend_hash_index_exists(jb_lazy_table(&sizes), jb_address_key(pointer));
}

void jb_text_copy_free(const void *copy)
{
	uintptr_t offset = (uintptr_t) copy - (uintptr_t) buffers;

	if (offset < sizeof(buffers)) {
		free_buffers |= UINT32_C(1) << (offset / JB_TEXT_BUFFER_SIZE);
		return;
	}
	const zval *size = zend_hash_index_find(jb_lazy_table(&sizes), jb_address_key(copy));
	if (size) {
		jb_block_free((void *) copy, (size_t) Z_LVAL_P(size));
		zend_hash_index_del(&sizes, jb_address_key(copy));
	}
}
