/* The memory under the heap. */

#include "host/heap/heap.h"

/* From here up a block may be refused, and is worth keeping: the C library would hand its pages back each time. */
#define LARGE_SIZE ((size_t) 64 * 1024)
#define LARGEST_KEPT_SIZE ((size_t) 32 * 1024 * 1024)
#define KEPT_BLOCKS (JB_SPARE_BLOCKS > 0 ? 3 : 0)

typedef struct {
	void *block;
	size_t size;
} kept_block;

/* Oldest first. */
static kept_block kept[MAX(KEPT_BLOCKS, 1)];
static int kept_count;

/* Large sizes go up in steps of an eighth to a sixteenth, so that similar ones share a block. */
static size_t large_size_for(size_t size)
{
	size_t step = LARGE_SIZE / 16;

	while (step <= size / 16 && size <= LARGEST_KEPT_SIZE) {
		step *= 2;
	}
	return ZEND_MM_ALIGNED_SIZE_EX(size, step);
}

static void *take_kept(int index)
{
	void *block = kept[index].block;

	memmove(&kept[index], &kept[index + 1], (--kept_count - index) * sizeof(kept_block));
	return block;
}

static void *allocate_large(size_t size, bool zeroed)
{
	size_t rounded = large_size_for(size);

	for (int i = kept_count - 1; i >= 0; i--) {
		if (kept[i].size == rounded) {
			return zeroed ? memset(take_kept(i), 0, size) : take_kept(i);
		}
	}
	return zeroed ? calloc(1, rounded) : malloc(rounded);
}

void *jb_block_allocate(size_t size, bool zeroed)
{
	void *block = size < LARGE_SIZE ? pemalloc(size, true) : allocate_large(size, zeroed);

	if (size < LARGE_SIZE && zeroed) {
		memset(block, 0, size);
	}
	jb_heap.bytes += block ? size : 0;
	return block;
}

void jb_block_free(void *block, size_t size)
{
	jb_heap.bytes -= size;
	jb_heap.next_collection = MIN(jb_heap.next_collection, jb_collection_threshold());
	if (KEPT_BLOCKS == 0 || size < LARGE_SIZE || size > LARGEST_KEPT_SIZE) {
		free(block);
		return;
	}
	if (kept_count == KEPT_BLOCKS) {
		free(take_kept(0));
	}
	kept[kept_count++] = (kept_block){block, large_size_for(size)};
}

void jb_blocks_trim(void)
{
	while (kept_count > 0) {
		free(take_kept(0));
	}
}
