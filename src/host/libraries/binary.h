/*
 * Reads the headers of a shared library, in any system's format and from any bytes, without running it.
 * Each format has a file of its own.
 */

#ifndef JB_HOST_LIBRARIES_BINARY_H
#define JB_HOST_LIBRARIES_BINARY_H

#include "host/libraries/platform.h"

#define JB_OBJECTION_SIZE 160

/* The symbol is NUL-terminated, and lasts only for the visit. */
typedef void (*jb_export_visitor)(void *context, const char *symbol, size_t length);

/* The caller sets the first five fields; the visitors may be NULL. */
typedef struct {
	const uint8_t *bytes;
	size_t size;
	jb_export_visitor visit_export; /* each symbol that the library defines for others */
	jb_export_visitor visit_dependency; /* each library that it needs; ELF only */
	void *context;

	jb_system system;
	jb_architecture architecture;
	bool is_library;
	bool big_endian;
	bool damaged; /* something that it refers to lies outside the bytes */
} jb_binary;

/* Returns false if the bytes are in no known format. */
bool jb_binary_read(jb_binary *binary);

/* Why this process cannot run these bytes, as a clause such as "it is built for Android"; false if it can. */
bool jb_binary_objection(const uint8_t *bytes, size_t size, char objection[JB_OBJECTION_SIZE]);

/* For the formats' readers. A read outside the bytes marks the binary as damaged, and gives 0 or NULL. */
uint64_t jb_binary_number(jb_binary *binary, uint64_t offset, unsigned width);
const char *jb_binary_string(jb_binary *binary, uint64_t offset);
bool jb_binary_holds(jb_binary *binary, uint64_t offset, uint64_t length);

bool jb_binary_read_elf(jb_binary *binary);
bool jb_binary_read_mach_o(jb_binary *binary);
bool jb_binary_read_pe(jb_binary *binary);

#endif
