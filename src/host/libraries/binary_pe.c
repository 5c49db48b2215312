/* PE, Windows's format. */

#include "host/libraries/binary.h"

enum {
	SIGNATURE = 0x4550,
	SIGNATURE_POINTER = 0x3c,
	OPTIONAL_HEADER = 24,
	MAGIC_64 = 0x20b,
	FLAG_DLL = 0x2000,
	SECTION_HEADER_SIZE = 40,
	MAX_SECTIONS = 96,
};

static jb_architecture architecture_of(uint64_t machine)
{
	switch (machine) {
		case 0x14c:
			return JB_ARCHITECTURE_X86;
		case 0x8664:
			return JB_ARCHITECTURE_X86_64;
		case 0x1c4:
			return JB_ARCHITECTURE_ARM;
		case 0xaa64:
			return JB_ARCHITECTURE_ARM64;
		default:
			return JB_ARCHITECTURE_UNKNOWN;
	}
}

/* Follows the address stored at `pointer`. */
static uint64_t follow(jb_binary *binary, uint64_t header, uint64_t pointer)
{
	uint64_t address = jb_binary_number(binary, pointer, 4);
	uint64_t count = jb_binary_number(binary, header + 6, 2);
	uint64_t section = header + OPTIONAL_HEADER + jb_binary_number(binary, header + 20, 2);

	for (uint64_t i = 0; i < count && i < MAX_SECTIONS; i++, section += SECTION_HEADER_SIZE) {
		uint64_t start = jb_binary_number(binary, section + 12, 4);
		if (address >= start && address - start < jb_binary_number(binary, section + 16, 4)) {
			return jb_binary_number(binary, section + 20, 4) + (address - start);
		}
	}
	binary->damaged = true;
	return 0;
}

static void read_exports(jb_binary *binary, uint64_t header)
{
	bool wide = jb_binary_number(binary, header + OPTIONAL_HEADER, 2) == MAGIC_64;
	uint64_t pointer = header + OPTIONAL_HEADER + (wide ? 112 : 96);
	if (jb_binary_number(binary, pointer, 4) == 0) {
		return;
	}

	uint64_t directory = follow(binary, header, pointer);
	uint64_t count = jb_binary_number(binary, directory + 24, 4);
	uint64_t names = count ? follow(binary, header, directory + 32) : 0;
	for (uint64_t i = 0; i < count && !binary->damaged; i++) {
		const char *name = jb_binary_string(binary, follow(binary, header, names + 4 * i));
		if (!binary->damaged) {
			binary->visit_export(binary->context, name, strlen(name));
		}
	}
}

bool jb_binary_read_pe(jb_binary *binary)
{
	if (memcmp(binary->bytes, "MZ", 2) != 0) {
		return false;
	}
	uint64_t header = jb_binary_number(binary, SIGNATURE_POINTER, 4);
	if (jb_binary_number(binary, header, 4) != SIGNATURE) {
		return false;
	}

	binary->system = JB_SYSTEM_WINDOWS;
	binary->architecture = architecture_of(jb_binary_number(binary, header + 4, 2));
	binary->is_library = jb_binary_number(binary, header + 22, 2) & FLAG_DLL;
	if (binary->visit_export) {
		read_exports(binary, header);
	}
	return true;
}
