#include "support/zend.h"

#include "support/system/shared_library_scope.h"

/* Before 2.28 the loader adds a library's address to an absolute symbol. */
#if defined(__GLIBC__) && (__GLIBC__ > 2 || __GLIBC_MINOR__ >= 28)

#include <dlfcn.h>
#include <gnu/lib-names.h>
#include <link.h>
#include <sys/mman.h>
#include <unistd.h>

#define MAX_TAGS 64
#define MAX_SYMBOLS 32

/* What the `java` command has loaded before any JNI library, if this process has it too. */
static const char *const runtimes[] = {LIBC_SO, LIBM_SO, "libstdc++.so.6", "libgcc_s.so.1"};

/* The linker moves such a variable into a program that uses it, and leaves a dead one in the C library. */
static const char *const moved_variables[] = {"environ", "_environ", "__environ", "stdin", "stdout", "stderr", "optarg",
	"optind", "opterr", "optopt", "timezone", "daylight", "tzname", "__timezone", "__daylight", "__tzname",
	"program_invocation_name", "program_invocation_short_name", "__progname", "__progname_full",
	"__libc_single_threaded"};

/* The whole file, which is one segment. */
typedef struct {
	ElfW(Ehdr) header;
	ElfW(Phdr) segments[3];
	ElfW(Dyn) tags[MAX_TAGS];
	ElfW(Sym) symbols[MAX_SYMBOLS];
	struct {
		Elf_Symndx bucket_count;
		Elf_Symndx symbol_count;
		Elf_Symndx bucket;
		Elf_Symndx chain[MAX_SYMBOLS];
	} hash;
	char names[4 * MAXPATHLEN];
} scope_file;

typedef struct {
	scope_file file;
	size_t tag_count;
	size_t names_length;
	bool overflowed;
} scope;

static size_t add_name(scope *built, const char *name)
{
	size_t size = strlen(name) + 1;

	if (size > sizeof(built->file.names) - built->names_length) {
		built->overflowed = true;
		return 0;
	}
	memcpy(built->file.names + built->names_length, name, size);
	built->names_length += size;
	return built->names_length - size;
}

/* The last tag stays zero, and ends the list. */
static void add_tag(scope *built, int tag, size_t value)
{
	if (built->tag_count + 1 == MAX_TAGS) {
		built->overflowed = true;
		return;
	}
	built->file.tags[built->tag_count++] = (ElfW(Dyn)){.d_tag = tag, .d_un.d_val = value};
}

static void add_dependency(scope *built, const char *name)
{
	add_tag(built, DT_NEEDED, add_name(built, name));
}

/* The hash table has one bucket, whose chain runs through every symbol. */
static void add_symbol(scope *built, const char *name, void *address)
{
	scope_file *file = &built->file;
	Elf_Symndx index = file->hash.symbol_count++;

	file->symbols[index] = (ElfW(Sym)){
		.st_name = (ElfW(Word)) add_name(built, name),
		.st_info = ELF64_ST_INFO(STB_GLOBAL, STT_NOTYPE),
		.st_shndx = SHN_ABS,
		.st_value = (ElfW(Addr)) address,
	};
	file->hash.chain[index] = file->hash.bucket;
	file->hash.bucket = index;
}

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
static void add_preloaded(scope *built, const struct link_map *program)
{
	/* On most machines the loader has made this address absolute. */
	ElfW(Addr) names = first_tag(program, DT_STRTAB);
	names += names < program->l_addr ? program->l_addr : 0;
	const struct link_map *end = find_loaded((const char *) names + first_tag(program, DT_NEEDED));

	for (const struct link_map *map = program->l_next; end && map && map != end; map = map->l_next) {
		/* The kernel's own library has no path. */
		if (strchr(map->l_name, '/')) {
			add_dependency(built, map->l_name);
		}
	}
}

/* The C library's header is that of a shared library for this machine. */
static bool describe(scope *built)
{
	scope_file *file = &built->file;
	Dl_info c_library;

	if (!dladdr(find_loaded(LIBC_SO)->l_ld, &c_library)) {
		return false;
	}
	file->header = *(const ElfW(Ehdr) *) c_library.dli_fbase;
	file->header.e_entry = 0;
	file->header.e_shoff = 0;
	file->header.e_shnum = 0;
	file->header.e_shstrndx = 0;
	file->header.e_phoff = offsetof(scope_file, segments);
	file->header.e_phnum = JB_COUNT(file->segments);

	file->segments[0] = (ElfW(Phdr)){.p_type = PT_LOAD,
		.p_flags = PF_R | PF_W,
		.p_filesz = sizeof(*file),
		.p_memsz = sizeof(*file),
		.p_align = (size_t) sysconf(_SC_PAGESIZE)};
	file->segments[1] = (ElfW(Phdr)){.p_type = PT_DYNAMIC,
		.p_flags = PF_R | PF_W,
		.p_offset = offsetof(scope_file, tags),
		.p_vaddr = offsetof(scope_file, tags),
		.p_filesz = sizeof(file->tags),
		.p_memsz = sizeof(file->tags)};
	/* Without this one the loader would make every stack executable. */
	file->segments[2] = (ElfW(Phdr)){.p_type = PT_GNU_STACK, .p_flags = PF_R | PF_W};

	add_tag(built, DT_HASH, offsetof(scope_file, hash));
	add_tag(built, DT_SYMTAB, offsetof(scope_file, symbols));
	add_tag(built, DT_SYMENT, sizeof(file->symbols[0]));
	add_tag(built, DT_STRTAB, offsetof(scope_file, names));
	add_tag(built, DT_STRSZ, sizeof(file->names));
	return true;
}

static bool build(scope *built, void *program, const char *path, const jb_shared_symbol *provided)
{
	/* Name 0 and symbol 0 stand for none. */
	built->names_length = 1;
	built->file.hash.symbol_count = 1;
	built->file.hash.bucket_count = 1;

	_Static_assert(JB_COUNT(moved_variables) + 2 <= MAX_SYMBOLS, "every symbol has room");
	for (size_t i = 0; i < JB_COUNT(moved_variables); i++) {
		void *address = dlsym(program, moved_variables[i]);
		if (address) {
			add_symbol(built, moved_variables[i], address);
		}
	}
	if (provided) {
		add_symbol(built, provided->name, provided->address);
	}

	add_preloaded(built, find_loaded(NULL));
	for (size_t i = 0; i < JB_COUNT(runtimes); i++) {
		if (find_loaded(runtimes[i])) {
			add_dependency(built, runtimes[i]);
		}
	}
	add_dependency(built, path);
	return describe(built) && !built->overflowed;
}

/* The descriptor stays open: the loader knows a library by its name, so no later scope may have the same. */
static void load(const scope_file *file)
{
	/* A debugger opens the name too, and its /proc/self is not this process's. */
	char process[32] = "";
	if (readlink("/proc/self", process, sizeof(process) - 1) < 0) {
		return;
	}
	int descriptor = memfd_create("jnibridge-scope", MFD_CLOEXEC);
	if (descriptor < 0) {
		return;
	}

	char name[64];
	snprintf(name, sizeof(name), "/proc/%s/fd/%d", process, descriptor);
	bool written = write(descriptor, file, sizeof(*file)) == (ssize_t) sizeof(*file);
	if (!written || !dlopen(name, RTLD_LAZY | RTLD_LOCAL | RTLD_DEEPBIND)) {
		close(descriptor);
	}
}

void jb_shared_library_load_in_scope(const char *path, const jb_shared_symbol *provided)
{
	void *program = dlopen(NULL, RTLD_LAZY);
	scope *built = calloc(1, sizeof(*built));

	/* A sanitizer ends a process that asks for RTLD_DEEPBIND. */
	bool is_sanitized = dlsym(program, "__sanitizer_get_current_allocated_bytes") != NULL;
	if (built && !is_sanitized && build(built, program, path, provided)) {
		load(&built->file);
	}
	free(built);
	dlclose(program);
}

#else

void jb_shared_library_load_in_scope(const char *path, const jb_shared_symbol *provided)
{
}

#endif
