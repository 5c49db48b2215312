/* Preloaded under AddressSanitizer, which refuses the RTLD_DEEPBIND that Debian's PHP opens its extensions with. */

#define _GNU_SOURCE

#include <dlfcn.h>

typedef void *dlopen_function(const char *path, int flags);

void *dlopen(const char *path, int flags)
{
	dlopen_function *next = (dlopen_function *) dlsym(RTLD_NEXT, "dlopen");
	return next(path, flags & ~RTLD_DEEPBIND);
}
