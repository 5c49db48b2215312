/* ELF, read as the dynamic loader reads it: through the program headers, since sections may have been stripped. */

#include "host/libraries/binary.h"
#include "support/strings.h"

enum {
	TYPE_SHARED = 3,
	SEGMENT_LOAD = 1,
	SEGMENT_DYNAMIC = 2,
	SEGMENT_NOTE = 4,
	TAG_END = 0,
	TAG_NEEDED = 1,
	TAG_HASH = 4,
	TAG_STRINGS = 5,
	TAG_SYMBOLS = 6,
	TAG_GNU_HASH = 0x6ffffef5,
	ABI_LINUX = 3,
	ABI_FREEBSD = 9,
	ABI_LAST_UNIX = 12,
	NOTE_HEADER_SIZE = 12,
};

typedef struct {
	jb_binary *binary;
	unsigned word; /* 4 or 8 bytes */
	uint64_t segments;
	unsigned segment_size;
	unsigned segment_count;
	uint64_t dynamic; /* offsets in the file; 0 if absent */
	uint64_t strings;
	uint64_t symbols;
	uint64_t hash;
	uint64_t gnu_hash;
} elf;

typedef struct {
	uint32_t type;
	uint64_t offset;
	uint64_t address;
	uint64_t size;
} segment;

static uint64_t word_at(const elf *file, uint64_t offset)
{
	return jb_binary_number(file->binary, offset, file->word);
}

static segment segment_at(const elf *file, unsigned index)
{
	uint64_t header = file->segments + (uint64_t) index * file->segment_size;
	uint64_t word = file->word;

	return (segment){
		.type = (uint32_t) jb_binary_number(file->binary, header, 4),
		.offset = word_at(file, header + word),
		.address = word_at(file, header + 2 * word),
		.size = word_at(file, header + 4 * word),
	};
}

static uint64_t offset_of(const elf *file, uint64_t address)
{
	for (unsigned i = 0; address && i < file->segment_count; i++) {
		segment part = segment_at(file, i);
		if (part.type == SEGMENT_LOAD && address >= part.address && address - part.address < part.size) {
			return part.offset + (address - part.address);
		}
	}
	file->binary->damaged |= address != 0;
	return 0;
}

static jb_architecture architecture_of(const elf *file)
{
	bool wide = file->word == 8;

	switch (jb_binary_number(file->binary, 18, 2)) {
		case 3:
			return JB_ARCHITECTURE_X86;
		case 20:
			return JB_ARCHITECTURE_PPC;
		case 21:
			return file->binary->big_endian ? JB_ARCHITECTURE_PPC64 : JB_ARCHITECTURE_PPC64LE;
		case 22:
			return wide ? JB_ARCHITECTURE_S390X : JB_ARCHITECTURE_UNKNOWN;
		case 40:
			return JB_ARCHITECTURE_ARM;
		case 62:
			return wide ? JB_ARCHITECTURE_X86_64 : JB_ARCHITECTURE_X86;
		case 183:
			return JB_ARCHITECTURE_ARM64;
		case 243:
			return wide ? JB_ARCHITECTURE_RISCV64 : JB_ARCHITECTURE_UNKNOWN;
		case 258:
			return JB_ARCHITECTURE_LOONGARCH64;
		default:
			return JB_ARCHITECTURE_UNKNOWN;
	}
}

/* Android's toolchain and the BSDs' sign their work with a note. */
static void read_notes(const elf *file, segment notes)
{
	jb_binary *binary = file->binary;
	uint64_t end = notes.offset + notes.size;

	for (uint64_t note = notes.offset; note + NOTE_HEADER_SIZE < end;) {
		uint64_t name_size = ZEND_MM_ALIGNED_SIZE_EX(jb_binary_number(binary, note, 4), 4);
		uint64_t data_size = ZEND_MM_ALIGNED_SIZE_EX(jb_binary_number(binary, note + 4, 4), 4);
		const uint8_t *name = binary->bytes + note + NOTE_HEADER_SIZE;

		note += NOTE_HEADER_SIZE + name_size + data_size;
		if (name_size != 8 || note > end) {
			continue;
		}
		if (memcmp(name, "Android", 8) == 0) {
			binary->system = JB_SYSTEM_ANDROID;
		} else if (memcmp(name, "OpenBSD", 8) == 0 || memcmp(name, "NetBSD", 7) == 0) {
			binary->system = JB_SYSTEM_OTHER_UNIX;
		}
	}
}

/* A segment that runs past the file's end would kill the process with SIGBUS inside dlopen(). */
static void read_segments(elf *file)
{
	for (unsigned i = 0; i < file->segment_count && !file->binary->damaged; i++) {
		segment part = segment_at(file, i);
		if (part.size == 0 || !jb_binary_holds(file->binary, part.offset, part.size)) {
			continue;
		}
		if (part.type == SEGMENT_DYNAMIC) {
			file->dynamic = part.offset;
		} else if (part.type == SEGMENT_NOTE) {
			read_notes(file, part);
		}
	}
}

/* Moves `entry` past the next dynamic entry with that tag, and returns its value; 0 if there is none. */
static uint64_t next_dynamic_value(const elf *file, uint64_t *entry, uint64_t wanted)
{
	for (uint64_t tag; (tag = word_at(file, *entry)) != TAG_END;) {
		*entry += 2 * (uint64_t) file->word;
		if (tag == wanted) {
			return word_at(file, *entry - file->word);
		}
	}
	return 0;
}

static uint64_t find_table(const elf *file, uint64_t tag)
{
	uint64_t entry = file->dynamic;
	return offset_of(file, next_dynamic_value(file, &entry, tag));
}

/* Only Android has libm.so and libdl.so with no version; musl's toolchains call its C library libc.so too. */
static jb_system system_that_has(const char *library)
{
	static const struct {
		const char *name;
		jb_system system;
	} signs[] = {
		{"libc.so.6", JB_SYSTEM_GLIBC},
		{"libc.so", JB_SYSTEM_MUSL},
		{"liblog.so", JB_SYSTEM_ANDROID},
		{"libandroid.so", JB_SYSTEM_ANDROID},
		{"libm.so", JB_SYSTEM_ANDROID},
		{"libdl.so", JB_SYSTEM_ANDROID},
	};

	for (size_t i = 0; i < JB_COUNT(signs); i++) {
		if (strcmp(library, signs[i].name) == 0) {
			return signs[i].system;
		}
	}
	return jb_starts_with(library, "libc.musl-") ? JB_SYSTEM_MUSL : JB_SYSTEM_ANY_ELF;
}

static void read_dependencies(const elf *file)
{
	jb_binary *binary = file->binary;
	bool needs[JB_SYSTEM_COUNT] = {false};
	uint64_t entry = file->dynamic;

	for (uint64_t offset; (offset = next_dynamic_value(file, &entry, TAG_NEEDED)) != 0;) {
		const char *name = jb_binary_string(binary, file->strings + offset);
		if (!name) {
			return;
		}
		needs[system_that_has(name)] = true;
		if (binary->visit_dependency) {
			binary->visit_dependency(binary->context, name, strlen(name));
		}
	}

	/* In this order, a glibc library that has a liblog.so of its own is not taken for Android's. */
	static const jb_system by_certainty[] = {JB_SYSTEM_GLIBC, JB_SYSTEM_ANDROID, JB_SYSTEM_MUSL};
	for (size_t i = 0; i < JB_COUNT(by_certainty) && binary->system == JB_SYSTEM_ANY_ELF; i++) {
		if (needs[by_certainty[i]]) {
			binary->system = by_certainty[i];
		}
	}
}

/* No header gives the number of symbols: it follows from whichever hash table the file has. */
static uint64_t count_symbols(const elf *file)
{
	jb_binary *binary = file->binary;

	if (!file->gnu_hash) {
		return file->hash ? jb_binary_number(binary, file->hash + 4, 4) : 0;
	}

	uint64_t bucket_count = jb_binary_number(binary, file->gnu_hash, 4);
	uint64_t first = jb_binary_number(binary, file->gnu_hash + 4, 4);
	uint64_t buckets = file->gnu_hash + 16 + jb_binary_number(binary, file->gnu_hash + 8, 4) * file->word;
	uint64_t last = 0;
	for (uint64_t i = 0; i < bucket_count && !binary->damaged; i++) {
		uint64_t start = jb_binary_number(binary, buckets + 4 * i, 4);
		last = MAX(last, start);
	}
	if (last < first) {
		return 0;
	}

	uint64_t chains = buckets + 4 * bucket_count;
	while (!(jb_binary_number(binary, chains + 4 * (last - first), 4) & 1) && !binary->damaged) {
		last++;
	}
	return last + 1;
}

static void read_exports(const elf *file)
{
	jb_binary *binary = file->binary;
	bool wide = file->word == 8;
	uint64_t count = count_symbols(file);

	for (uint64_t i = 1; i < count && !binary->damaged; i++) {
		uint64_t symbol = file->symbols + i * (wide ? 24 : 16);
		bool global = jb_binary_number(binary, symbol + (wide ? 4 : 12), 1) >> 4 != 0;
		bool defined = jb_binary_number(binary, symbol + (wide ? 6 : 14), 2) != 0;
		const char *name = jb_binary_string(binary, file->strings + jb_binary_number(binary, symbol, 4));
		if (global && defined && name) {
			binary->visit_export(binary->context, name, strlen(name));
		}
	}
}

bool jb_binary_read_elf(jb_binary *binary)
{
	if (memcmp(binary->bytes, "\177ELF", 4) != 0) {
		return false;
	}

	elf file = {.binary = binary, .word = jb_binary_number(binary, 4, 1) == 2 ? 8 : 4};
	uint64_t abi = jb_binary_number(binary, 7, 1);
	binary->big_endian = jb_binary_number(binary, 5, 1) == 2;
	binary->is_library = jb_binary_number(binary, 16, 2) == TYPE_SHARED;
	binary->architecture = architecture_of(&file);
	if (abi != 0 && abi != ABI_LINUX && abi <= ABI_LAST_UNIX) {
		binary->system = abi == ABI_FREEBSD ? JB_SYSTEM_FREEBSD : JB_SYSTEM_OTHER_UNIX;
	}

	file.segments = word_at(&file, 24 + file.word);
	file.segment_size = (unsigned) jb_binary_number(binary, 30 + 3 * file.word, 2);
	file.segment_count = (unsigned) jb_binary_number(binary, 32 + 3 * file.word, 2);
	read_segments(&file);
	if (!file.dynamic || binary->damaged) {
		binary->is_library = false;
		return true;
	}

	file.strings = find_table(&file, TAG_STRINGS);
	file.symbols = find_table(&file, TAG_SYMBOLS);
	file.hash = find_table(&file, TAG_HASH);
	file.gnu_hash = find_table(&file, TAG_GNU_HASH);
	read_dependencies(&file);
	if (binary->visit_export && file.symbols) {
		read_exports(&file);
	}
	return true;
}
