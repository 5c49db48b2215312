#include "support/zend.h"

#include "support/system/made_library.h"

#ifdef __linux__

#include <dlfcn.h>
#include <link.h>
#include <sys/mman.h>
#include <unistd.h>

#define MAX_TAGS 64

/* The whole file, which is one segment. */
typedef struct {
	ElfW(Ehdr) header;
	ElfW(Phdr) segments[3];
	ElfW(Dyn) tags[MAX_TAGS];
	ElfW(Sym) symbols[JB_MADE_LIBRARY_MAX_SYMBOLS];
	struct {
		Elf_Symndx bucket_count;
		Elf_Symndx symbol_count;
		Elf_Symndx bucket;
		Elf_Symndx chain[JB_MADE_LIBRARY_MAX_SYMBOLS];
	} hash;
	char names[4 * MAXPATHLEN];
} elf_file;

struct jb_made_library {
	elf_file file;
	size_t tag_count;
	size_t names_length;
	bool overflowed;
};

static size_t add_name(jb_made_library *made, const char *name)
{
	size_t size = strlen(name) + 1;

	if (size > sizeof(made->file.names) - made->names_length) {
		made->overflowed = true;
		return 0;
	}
	memcpy(made->file.names + made->names_length, name, size);
	made->names_length += size;
	return made->names_length - size;
}

/* The last tag stays zero, and ends the list. */
static void add_tag(jb_made_library *made, int tag, size_t value)
{
	if (made->tag_count + 1 == MAX_TAGS) {
		made->overflowed = true;
		return;
	}
	made->file.tags[made->tag_count++] = (ElfW(Dyn)){.d_tag = tag, .d_un.d_val = value};
}

jb_made_library *jb_made_library_new(void)
{
	jb_made_library *made = pecalloc(1, sizeof(*made), true);

	/* Name 0 and symbol 0 stand for none. */
	made->names_length = 1;
	made->file.hash.symbol_count = 1;
	made->file.hash.bucket_count = 1;
	return made;
}

void jb_made_library_add_folder(jb_made_library *made, const char *folder)
{
	add_tag(made, DT_RUNPATH, add_name(made, folder));
}

void jb_made_library_add_dependency(jb_made_library *made, const char *name)
{
	add_tag(made, DT_NEEDED, add_name(made, name));
}

/* The hash table has one bucket, whose chain runs through every symbol. */
void jb_made_library_add_symbol(jb_made_library *made, const char *name, void *address)
{
	elf_file *file = &made->file;
	Elf_Symndx index = file->hash.symbol_count++;

	file->symbols[index] = (ElfW(Sym)){
		.st_name = (ElfW(Word)) add_name(made, name),
		.st_info = ELF64_ST_INFO(STB_GLOBAL, STT_NOTYPE),
		.st_shndx = SHN_ABS,
		.st_value = (ElfW(Addr)) address,
	};
	file->hash.chain[index] = file->hash.bucket;
	file->hash.bucket = index;
}

/* The header of the file that holds this code is right for this machine. */
static bool describe(jb_made_library *made)
{
	elf_file *file = &made->file;
	Dl_info own;

	if (!dladdr((void *) describe, &own)) {
		return false;
	}
	file->header = *(const ElfW(Ehdr) *) own.dli_fbase;
	file->header.e_type = ET_DYN;
	file->header.e_entry = 0;
	file->header.e_shoff = 0;
	file->header.e_shnum = 0;
	file->header.e_shstrndx = 0;
	file->header.e_phoff = offsetof(elf_file, segments);
	file->header.e_phnum = JB_COUNT(file->segments);

	file->segments[0] = (ElfW(Phdr)){.p_type = PT_LOAD,
		.p_flags = PF_R | PF_W,
		.p_filesz = sizeof(*file),
		.p_memsz = sizeof(*file),
		.p_align = (size_t) sysconf(_SC_PAGESIZE)};
	file->segments[1] = (ElfW(Phdr)){.p_type = PT_DYNAMIC,
		.p_flags = PF_R | PF_W,
		.p_offset = offsetof(elf_file, tags),
		.p_vaddr = offsetof(elf_file, tags),
		.p_filesz = sizeof(file->tags),
		.p_memsz = sizeof(file->tags)};
	/* Without this one the loader would make every stack executable. */
	file->segments[2] = (ElfW(Phdr)){.p_type = PT_GNU_STACK, .p_flags = PF_R | PF_W};

	add_tag(made, DT_HASH, offsetof(elf_file, hash));
	add_tag(made, DT_SYMTAB, offsetof(elf_file, symbols));
	add_tag(made, DT_SYMENT, sizeof(file->symbols[0]));
	add_tag(made, DT_STRTAB, offsetof(elf_file, names));
	add_tag(made, DT_STRSZ, sizeof(file->names));
	return true;
}

/* The descriptor stays open: glibc knows a library by its name, so no later one may have the same. */
static void *load(const elf_file *file, int mode, char *name)
{
	/* A debugger opens the name too, and its /proc/self is not this process's. */
	char process[32] = "";
	if (readlink("/proc/self", process, sizeof(process) - 1) < 0) {
		return NULL;
	}
	int descriptor = memfd_create("jnibridge-scope", MFD_CLOEXEC);
	if (descriptor < 0) {
		return NULL;
	}

	snprintf(name, JB_MADE_LIBRARY_NAME_SIZE, "/proc/%s/fd/%d", process, descriptor);
	bool written = write(descriptor, file, sizeof(*file)) == (ssize_t) sizeof(*file);
	void *library = written ? dlopen(name, mode) : NULL;
	if (!library) {
		close(descriptor);
	}
	return library;
}

void *jb_made_library_load(jb_made_library *made, int mode, char name[JB_MADE_LIBRARY_NAME_SIZE])
{
	void *library = describe(made) && !made->overflowed ? load(&made->file, mode, name) : NULL;

	pefree(made, true);
	return library;
}

void jb_made_library_settle_symbols(void *library)
{
	struct link_map *map;

	dlinfo(library, RTLD_DI_LINKMAP, (void *) &map);
	elf_file *file = (elf_file *) ((char *) map->l_ld - offsetof(elf_file, tags));
	for (size_t i = 1; i < file->hash.symbol_count; i++) {
		file->symbols[i].st_value -= map->l_addr;
	}
}

#endif
