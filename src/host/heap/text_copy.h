/*
 * The copies of a string's characters that native code is given. HotSpot makes one each time, so libraries write into
 * them, with strtok() for instance. A short copy takes one of a few fixed buffers, and any other a block of the heap.
 */

#ifndef JB_HOST_HEAP_TEXT_COPY_H
#define JB_HOST_HEAP_TEXT_COPY_H

#include "host/heap/heap.h"

#define JB_TEXT_BUFFER_SIZE 2048

/* Returns NULL if there is no room. */
void *jb_text_copy_make(const void *characters, size_t size);

bool jb_is_text_copy(const void *pointer);

/* Ignores a pointer that is no copy, or has been freed. */
void jb_text_copy_free(const void *copy);

#endif
