#include "support/zend.h"

#include "support/system/made_library.h"
#include "support/system/musl.h"
#include "support/system/shared_library_scope.h"

#include <dlfcn.h>

static void *open_in_mode(const char *path, int mode, char *reason, size_t reason_size)
{
	void *library = dlopen(path, mode);
	if (!library) {
		(void) snprintf(reason, reason_size, "%s", dlerror());
	}
	return library;
}

/*
 * libjava.so depends on libjvm.so by name, with no hint of its folder. musl knows a loaded library by name only once a
 * search has led to it, so `java` starts itself again with LD_LIBRARY_PATH set. Here a made library causes that search.
 */
static void make_known_by_name(const char *path)
{
#ifdef JB_MUSL
	const char *slash = strrchr(path, '/');
	char folder[MAXPATHLEN];
	char name[JB_MADE_LIBRARY_NAME_SIZE];

	if (!slash) {
		return;
	}
	snprintf(folder, sizeof(folder), "%.*s", (int) (slash - path), path);
	jb_made_library *seeker = jb_made_library_new();
	jb_made_library_add_folder(seeker, folder);
	jb_made_library_add_dependency(seeker, slash + 1);
	jb_made_library_load(seeker, RTLD_LAZY | RTLD_LOCAL, name);
#endif
}

void *jb_shared_library_open_global(const char *path, char *reason, size_t reason_size)
{
	void *library = open_in_mode(path, RTLD_LAZY | RTLD_GLOBAL, reason, reason_size);

	if (library) {
		make_known_by_name(path);
	}
	return library;
}

void *jb_shared_library_open_with(
	const char *path, const jb_shared_symbol *provided, jb_binding_time binding, char *reason, size_t reason_size)
{
	int mode = RTLD_LOCAL | (binding == JB_BIND_AT_LOAD ? RTLD_NOW : RTLD_LAZY);
	void *library = dlopen(path, RTLD_LAZY | RTLD_NOLOAD);
	if (library) {
		return library;
	}

	/* This finds what the first step has loaded. If that failed, it does the work or gives the reason. */
	jb_shared_library_load_in_scope(path, provided, mode);
	return open_in_mode(path, mode, reason, reason_size);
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
