/*
 * Decides where Linux's loader looks for a library's symbols.
 *
 * It looks in the program and its dependencies first. Under `java` those hold little but the C and C++ runtimes. Under
 * PHP they hold OpenSSL, libxml2, ICU and thousands of names of PHP's own, which would displace the library's.
 *
 * RTLD_DEEPBIND alone reverses too much. The library would pass over a preloaded allocator, prefer a malloc() of its
 * own to the one that strdup() uses, and read the C library's `environ` where the program has moved that variable.
 *
 * So what is opened with RTLD_DEEPBIND is a scope: an ELF file in memory, with no code, that defines the moved
 * variables and depends on the preloaded libraries, the runtimes and then the library. That is the order under `java`.
 *
 * musl has no RTLD_DEEPBIND. There a scope only adds the provided symbol, behind those of the program.
 */

#ifndef JB_SUPPORT_SYSTEM_SHARED_LIBRARY_SCOPE_H
#define JB_SUPPORT_SYSTEM_SHARED_LIBRARY_SCOPE_H

#include "support/shared_library.h"

/* `mode` is dlopen()'s. Does nothing with another loader, under a sanitizer, or with no /proc. */
void jb_shared_library_load_in_scope(const char *path, const jb_shared_symbol *provided, int mode);

#endif
