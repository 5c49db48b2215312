/* A shared library that is made in memory, to steer Linux's loader. It has names and symbols, and no code. */

#ifndef JB_SUPPORT_SYSTEM_MADE_LIBRARY_H
#define JB_SUPPORT_SYSTEM_MADE_LIBRARY_H

#include <stddef.h>

#define JB_MADE_LIBRARY_MAX_SYMBOLS 32
#define JB_MADE_LIBRARY_NAME_SIZE 64

typedef struct jb_made_library jb_made_library;

/* On the persistent heap, until it is loaded. */
jb_made_library *jb_made_library_new(void);

void jb_made_library_add_dependency(jb_made_library *made, const char *name);

/* Where the loader is to look for a dependency that has no path. */
void jb_made_library_add_folder(jb_made_library *made, const char *folder);

/* musl misplaces such a symbol until jb_made_library_settle_symbols() is called. */
void jb_made_library_add_symbol(jb_made_library *made, const char *name, void *address);

/*
 * Frees `made`, and returns what dlopen() gives in this mode: NULL also if it holds too much, or there is no /proc.
 * Another library can depend on it by `name`.
 */
void *jb_made_library_load(jb_made_library *made, int mode, char name[JB_MADE_LIBRARY_NAME_SIZE]);

/* For a loader that adds a library's address even to an absolute symbol. */
void jb_made_library_settle_symbols(void *library);

#endif
