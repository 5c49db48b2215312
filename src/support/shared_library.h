/* Opens shared libraries. None is ever closed, and none shares its symbols with another. */

#ifndef JB_SUPPORT_SHARED_LIBRARY_H
#define JB_SUPPORT_SHARED_LIBRARY_H

#include <stddef.h>

/* Returns NULL on failure, with the system's explanation in `reason`. */
void *jb_shared_library_open(const char *path, char *reason, size_t reason_size);

void *jb_shared_library_symbol(void *library, const char *name);

#endif
