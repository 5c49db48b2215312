#include "host/libraries/binary.h"

bool jb_binary_holds(jb_binary *binary, uint64_t offset, uint64_t length)
{
	if (offset > binary->size || length > binary->size - offset) {
		binary->damaged = true;
		return false;
	}
	return true;
}

uint64_t jb_binary_number(jb_binary *binary, uint64_t offset, unsigned width)
{
	uint64_t number = 0;

	if (jb_binary_holds(binary, offset, width)) {
		for (unsigned i = 0; i < width; i++) {
			number = number << 8 | binary->bytes[offset + (binary->big_endian ? i : width - 1 - i)];
		}
	}
	return number;
}

const char *jb_binary_string(jb_binary *binary, uint64_t offset)
{
	if (offset >= binary->size || !memchr(binary->bytes + offset, 0, binary->size - offset)) {
		binary->damaged = true;
		return NULL;
	}
	return (const char *) binary->bytes + offset;
}

bool jb_binary_read(jb_binary *binary)
{
	return binary->size >= 4
		&& (jb_binary_read_elf(binary) || jb_binary_read_mach_o(binary) || jb_binary_read_pe(binary));
}

bool jb_binary_objection(const uint8_t *bytes, size_t size, char objection[JB_OBJECTION_SIZE])
{
	jb_binary binary = {.bytes = bytes, .size = size};

	if (!jb_binary_read(&binary)) {
		bool is_zip = size >= 4 && memcmp(bytes, "PK\3\4", 4) == 0;
		snprintf(objection, JB_OBJECTION_SIZE, "it is not a shared library%s",
			is_zip ? " but a jar, which belongs in the class path" : "");
	} else if (binary.damaged) {
		snprintf(objection, JB_OBJECTION_SIZE, "it is damaged or cut short, at %zu bytes", size);
	} else if (!jb_system_runs_here(binary.system)) {
		snprintf(objection, JB_OBJECTION_SIZE, "it is built for %s (%s), and this is %s",
			jb_systems[binary.system].name, jb_architectures[binary.architecture].name,
			jb_systems[JB_THIS_SYSTEM].name);
	} else if (binary.architecture != JB_THIS_ARCHITECTURE) {
		snprintf(objection, JB_OBJECTION_SIZE, "it is built for another architecture: %s, and this process is %s",
			jb_architectures[binary.architecture].name, jb_architectures[JB_THIS_ARCHITECTURE].name);
	} else if (!binary.is_library) {
		snprintf(objection, JB_OBJECTION_SIZE, "it is a program or an object file, not a shared library");
	} else {
		return false;
	}
	return true;
}
