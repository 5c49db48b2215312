#include "support/zend.h"

#include "support/system/made_library.h"
#include "support/system/musl.h"
#include "support/system/shared_library_scope.h"

/* Before 2.28 the loader adds a library's address to an absolute symbol. */
#if defined(__GLIBC__) && (__GLIBC__ > 2 || __GLIBC_MINOR__ >= 28)

#include <dlfcn.h>
#include <gnu/lib-names.h>
#include <link.h>

/* What the `java` command has loaded before any JNI library, if this process has it too. */
static const char *const runtimes[] = {LIBC_SO, LIBM_SO, "libstdc++.so.6", "libgcc_s.so.1"};

/* The linker moves such a variable into a program that uses it, and leaves a dead one in the C library. */
static const char *const moved_variables[] = {"environ", "_environ", "__environ", "stdin", "stdout", "stderr", "optarg",
	"optind", "opterr", "optopt", "timezone", "daylight", "tzname", "__timezone", "__daylight", "__tzname",
	"program_invocation_name", "program_invocation_short_name", "__progname", "__progname_full",
	"__libc_single_threaded"};

/* The loader's record of a library that is loaded already, or of the program for NULL. */
static const struct link_map *find_loaded(const char *name)
{
	void *library = dlopen(name, RTLD_LAZY | RTLD_NOLOAD);
	struct link_map *map = NULL;

	if (library) {
		dlinfo(library, RTLD_DI_LINKMAP, (void *) &map);
		dlclose(library);
	}
	return map;
}

static ElfW(Addr) first_tag(const struct link_map *map, int wanted)
{
	const ElfW(Dyn) *tag = map->l_ld;

	while (tag->d_tag != DT_NULL && tag->d_tag != wanted) {
		tag++;
	}
	return tag->d_un.d_ptr;
}

/* They stand between the program and its first dependency. LD_PRELOAD cannot tell, since FPM clears it. */
static void add_preloaded(jb_made_library *scope, const struct link_map *program)
{
	/* On most machines the loader has made this address absolute. */
	ElfW(Addr) names = first_tag(program, DT_STRTAB);
	names += names < program->l_addr ? program->l_addr : 0;
	const struct link_map *end = find_loaded((const char *) names + first_tag(program, DT_NEEDED));

	for (const struct link_map *map = program->l_next; end && map && map != end; map = map->l_next) {
		/* The kernel's own library has no path. */
		if (strchr(map->l_name, '/')) {
			jb_made_library_add_dependency(scope, map->l_name);
		}
	}
}

static jb_made_library *make_scope(void *program, const char *path, const jb_shared_symbol *provided)
{
	jb_made_library *scope = jb_made_library_new();

	_Static_assert(JB_COUNT(moved_variables) + 2 <= JB_MADE_LIBRARY_MAX_SYMBOLS, "every symbol has room");
	for (size_t i = 0; i < JB_COUNT(moved_variables); i++) {
		void *address = dlsym(program, moved_variables[i]);
		if (address) {
			jb_made_library_add_symbol(scope, moved_variables[i], address);
		}
	}
	if (provided) {
		jb_made_library_add_symbol(scope, provided->name, provided->address);
	}

	add_preloaded(scope, find_loaded(NULL));
	for (size_t i = 0; i < JB_COUNT(runtimes); i++) {
		if (find_loaded(runtimes[i])) {
			jb_made_library_add_dependency(scope, runtimes[i]);
		}
	}
	jb_made_library_add_dependency(scope, path);
	return scope;
}

void jb_shared_library_load_in_scope(const char *path, const jb_shared_symbol *provided, int mode)
{
	void *program = dlopen(NULL, RTLD_LAZY);
	char name[JB_MADE_LIBRARY_NAME_SIZE];

	/* A sanitizer ends a process that asks for RTLD_DEEPBIND. */
	if (!dlsym(program, "__sanitizer_get_current_allocated_bytes")) {
		jb_made_library_load(make_scope(program, path, provided), mode | RTLD_DEEPBIND, name);
	}
	dlclose(program);
}

#elif defined(JB_MUSL)

#include <dlfcn.h>

/* The symbol has a file to itself, since it must be settled before the library is bound. */
void jb_shared_library_load_in_scope(const char *path, const jb_shared_symbol *provided, int mode)
{
	char name[JB_MADE_LIBRARY_NAME_SIZE];

	if (!provided) {
		return;
	}
	jb_made_library *symbols = jb_made_library_new();
	jb_made_library_add_symbol(symbols, provided->name, provided->address);
	void *loaded = jb_made_library_load(symbols, mode, name);
	if (!loaded) {
		return;
	}
	jb_made_library_settle_symbols(loaded);

	jb_made_library *scope = jb_made_library_new();
	jb_made_library_add_dependency(scope, name);
	jb_made_library_add_dependency(scope, path);
	jb_made_library_load(scope, mode, name);
}

#else

void jb_shared_library_load_in_scope(const char *path, const jb_shared_symbol *provided, int mode)
{
}

#endif
