#include "support/shared_library.h"

#include <dlfcn.h>
#include <stdio.h>

void *jb_shared_library_open(const char *path, char *reason, size_t reason_size)
{
	void *library = dlopen(path, RTLD_NOW | RTLD_LOCAL);
	if (!library) {
		(void) snprintf(reason, reason_size, "%s", dlerror());
	}
	return library;
}

void *jb_shared_library_symbol(void *library, const char *name)
{
	return dlsym(library, name);
}
