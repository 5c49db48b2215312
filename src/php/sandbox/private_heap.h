/*
 * A Zend heap apart from the script's, which is emptied in one go. It keeps to a limit of its own, because some PHP
 * releases only note that memory_limit was passed, and kill the process if allocating goes on.
 */

#ifndef JB_PHP_SANDBOX_PRIVATE_HEAP_H
#define JB_PHP_SANDBOX_PRIVATE_HEAP_H

#include "support/zend.h"

/*
 * This thread's private heap, empty, for zend_mm_set_heap(). An allocation past `limit` bytes calls `exhausted`, which
 * may allocate, and must bail out.
 */
zend_mm_heap *jb_private_heap_open(size_t limit, void (*exhausted)(size_t limit));

/* Frees everything in it, but keeps some memory for its next use. */
void jb_private_heap_close(void);

/* Frees that memory too. */
void jb_private_heap_release(void);

#endif
