/* Mach-O, macOS's format, alone or as one slice of a universal file. */

#include "host/libraries/binary.h"

#define MAGIC_32 0xfeedfaceU
#define MAGIC_64 0xfeedfacfU
#define MAGIC_UNIVERSAL 0xbebafecaU

enum {
	MAX_SLICES = 32, /* a class file has the same magic number, and a version above this where the count would be */
	SLICE_HEADER_SIZE = 20,
	TYPE_DYLIB = 6,
	TYPE_BUNDLE = 8,
	COMMAND_SYMBOLS = 2,
	SYMBOL_EXPORTED = 0x0f, /* external, and defined in a section */
};

static jb_architecture architecture_of(uint64_t cpu)
{
	switch (cpu) {
		case 7:
			return JB_ARCHITECTURE_X86;
		case 0x1000007:
			return JB_ARCHITECTURE_X86_64;
		case 0x100000c:
			return JB_ARCHITECTURE_ARM64;
		default:
			return JB_ARCHITECTURE_UNKNOWN;
	}
}

static void read_exports(jb_binary *binary, uint64_t start, uint64_t command, bool wide)
{
	uint64_t symbols = start + jb_binary_number(binary, command + 8, 4);
	uint64_t count = jb_binary_number(binary, command + 12, 4);
	uint64_t strings = start + jb_binary_number(binary, command + 16, 4);

	for (uint64_t i = 0; i < count && !binary->damaged; i++) {
		uint64_t symbol = symbols + i * (wide ? 16 : 12);
		const char *name = jb_binary_string(binary, strings + jb_binary_number(binary, symbol, 4));
		if (name && name[0] == '_' && jb_binary_number(binary, symbol + 4, 1) == SYMBOL_EXPORTED) {
			binary->visit_export(binary->context, name + 1, strlen(name + 1));
		}
	}
}

static void read_slice(jb_binary *binary, uint64_t start)
{
	bool wide = jb_binary_number(binary, start, 4) == MAGIC_64;
	uint64_t type = jb_binary_number(binary, start + 12, 4);
	uint64_t count = jb_binary_number(binary, start + 16, 4);
	uint64_t command = start + (wide ? 32 : 28);

	binary->system = JB_SYSTEM_MACOS;
	binary->architecture = architecture_of(jb_binary_number(binary, start + 4, 4));
	binary->is_library = type == TYPE_DYLIB || type == TYPE_BUNDLE;
	for (uint64_t i = 0; i < count && binary->visit_export && !binary->damaged; i++) {
		if (jb_binary_number(binary, command, 4) == COMMAND_SYMBOLS) {
			read_exports(binary, start, command, wide);
			return;
		}
		uint64_t size = jb_binary_number(binary, command + 4, 4);
		binary->damaged |= size == 0;
		command += size;
	}
}

/* The offset of this architecture's slice, or else of the first; 0 if the file is not universal after all. */
static uint64_t choose_slice(jb_binary *binary)
{
	uint64_t start = 0;

	binary->big_endian = true;
	uint64_t count = jb_binary_number(binary, 4, 4);
	for (uint64_t i = 0; i < count && count <= MAX_SLICES; i++) {
		uint64_t slice = 8 + i * SLICE_HEADER_SIZE;
		if (i == 0 || architecture_of(jb_binary_number(binary, slice, 4)) == JB_THIS_ARCHITECTURE) {
			start = jb_binary_number(binary, slice + 8, 4);
		}
	}
	binary->big_endian = false;
	return start;
}

bool jb_binary_read_mach_o(jb_binary *binary)
{
	uint64_t magic = jb_binary_number(binary, 0, 4);
	uint64_t start = magic == MAGIC_UNIVERSAL ? choose_slice(binary) : 0;

	if (start == 0 && magic != MAGIC_32 && magic != MAGIC_64) {
		return false;
	}
	read_slice(binary, start);
	return true;
}
