/*
 * Opens shared libraries as `java` does. None is ever closed. By default a function is bound when it is first called,
 * so a library may mention one that does not exist.
 */

#ifndef JB_SUPPORT_SHARED_LIBRARY_H
#define JB_SUPPORT_SHARED_LIBRARY_H

#include <stdbool.h>
#include <stddef.h>

typedef struct {
	const char *name;
	void *address;
} jb_shared_symbol;

/* When a function that a library calls must exist. */
typedef enum {
	JB_BIND_AT_CALL,
	JB_BIND_AT_LOAD,
} jb_binding_time;

/* These two return NULL on failure, with the system's explanation in `reason`. Any thread may call them. */

/* Opens a part of the JVM, whose symbols every later library may use, and on which it may depend by name. */
void *jb_shared_library_open_global(const char *path, char *reason, size_t reason_size);

/*
 * Opens a library that keeps its symbols to itself. Its own and those of its dependencies come ahead of PHP's. If the
 * system allows, it can also use `provided`, which may be NULL.
 */
void *jb_shared_library_open_with(
	const char *path, const jb_shared_symbol *provided, jb_binding_time binding, char *reason, size_t reason_size);

static inline void *jb_shared_library_open(const char *path, char *reason, size_t reason_size)
{
	return jb_shared_library_open_with(path, NULL, JB_BIND_AT_CALL, reason, reason_size);
}

void *jb_shared_library_symbol(void *library, const char *name);

/* Gives the file that holds the code at `address`, and its exported name or NULL. The name lasts for the process. */
bool jb_shared_library_locate(void *address, char *path, size_t path_size, const char **symbol);

#endif
