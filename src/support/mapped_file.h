/* A whole file in read-only memory, for a reader that touches little of it. */

#ifndef JB_SUPPORT_MAPPED_FILE_H
#define JB_SUPPORT_MAPPED_FILE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
	const uint8_t *bytes; /* NULL for an empty file */
	size_t size;
} jb_mapped_file;

/* Returns false with errno set. */
bool jb_file_map(const char *path, jb_mapped_file *file);

void jb_file_unmap(const jb_mapped_file *file);

#endif
