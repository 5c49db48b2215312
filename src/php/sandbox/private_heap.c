/*
 * The limit is checked by custom handlers that pass each call on to the same heap. Storage handlers would be called
 * less often, but the engine's assertion about their alignment rejects every address.
 */

#include "php/sandbox/private_heap.h"

#include "php/engine.h"

typedef struct {
	zend_mm_heap *heap;
	bool is_open;
	size_t limit;
	void (*exhausted)(size_t limit);
} private_heap;

ZEND_TLS private_heap self;

static zend_always_inline void check_limit(size_t size)
{
	size_t limit = self.limit;

	if (UNEXPECTED(size > limit || zend_memory_usage(false) > limit - size)) {
		self.limit = SIZE_MAX;
		self.exhausted(limit);
	}
}

static void *allocate(size_t size JB_ALLOCATOR_PARAMETERS)
{
	check_limit(size);
	return zend_mm_alloc(self.heap, size);
}

static void *reallocate(void *block, size_t size JB_ALLOCATOR_PARAMETERS)
{
	check_limit(size);
	return zend_mm_realloc(self.heap, block, size);
}

static void release(void *block JB_ALLOCATOR_PARAMETERS)
{
	zend_mm_free(self.heap, block);
}

zend_mm_heap *jb_private_heap_open(size_t limit, void (*exhausted)(size_t limit))
{
	jb_private_heap_close();
	if (!self.heap) {
		self.heap = zend_mm_startup();
	}
	if (!self.heap) {
		zend_error_noreturn(E_ERROR, "Out of memory");
	}
	self.is_open = true;
	self.limit = limit;
	self.exhausted = exhausted;
	zend_mm_set_custom_handlers(self.heap, allocate, release, reallocate);
	return self.heap;
}

void jb_private_heap_close(void)
{
	if (self.is_open) {
		self.is_open = false;
		zend_mm_set_custom_handlers(self.heap, NULL, NULL, NULL);
		zend_mm_shutdown(self.heap, false, true);
	}
}

void jb_private_heap_release(void)
{
	jb_private_heap_close();
	if (self.heap) {
		zend_mm_shutdown(self.heap, true, true);
		self.heap = NULL;
	}
}
