#include "support/zend.h"

#include "support/system/shared_library_scope.h"

#include <dlfcn.h>

static void *open_in_mode(const char *path, int mode, char *reason, size_t reason_size)
{
	void *library = dlopen(path, RTLD_LAZY | mode);
	if (!library) {
		(void) snprintf(reason, reason_size, "%s", dlerror());
	}
	return library;
}

void *jb_shared_library_open_global(const char *path, char *reason, size_t reason_size)
{
	return open_in_mode(path, RTLD_GLOBAL, reason, reason_size);
}

void *jb_shared_library_open_with(const char *path, const jb_shared_symbol *provided, char *reason, size_t reason_size)
{
	void *library = dlopen(path, RTLD_LAZY | RTLD_NOLOAD);
	if (library) {
		return library;
	}

	/* This finds what the first step has loaded. If that failed, it does the work or gives the reason. */
	jb_shared_library_load_in_scope(path, provided);
	return open_in_mode(path, RTLD_LOCAL, reason, reason_size);
}

void *jb_shared_library_symbol(void *library, const char *name)
{
	return dlsym(library, name);
}

bool jb_shared_library_locate(void *address, char *path, size_t path_size, const char **symbol)
{
	Dl_info found;

	if (!dladdr(address, &found)) {
		return false;
	}
	strlcpy(path, found.dli_fname, path_size);
	*symbol = found.dli_saddr == address ? found.dli_sname : NULL;
	return true;
}
