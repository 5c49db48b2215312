#include "java/jar/directory.h"

#include "java/jar/source.h"

#include <errno.h>
#include <inttypes.h>

/* APPNOTE.TXT 4.3.7 and 4.3.12. The name, the extra fields and a record's comment follow the part of fixed size. */
enum {
	HEADER_NAME_LENGTH_AT = 26,
	HEADER_EXTRA_LENGTH_AT = 28,
	HEADER_FIXED_SIZE = 30,
	RECORD_METHOD_AT = 10,
	RECORD_CRC_AT = 16,
	RECORD_PACKED_SIZE_AT = 20,
	RECORD_UNPACKED_SIZE_AT = 24,
	RECORD_NAME_LENGTH_AT = 28,
	RECORD_EXTRA_LENGTH_AT = 30,
	RECORD_COMMENT_LENGTH_AT = 32,
	RECORD_OFFSET_AT = 42,
	RECORD_FIXED_SIZE = 46,
};

/* The records that end an archive (APPNOTE.TXT 4.3.14 to 4.3.16). */
enum {
	END_SIZE = 22,
	END_DIRECTORY_SIZE_AT = 12,
	END_DIRECTORY_OFFSET_AT = 16,
	LOCATOR_SIZE = 20,
	END64_SIZE = 56,
	END64_DIRECTORY_SIZE_AT = 40,
	END64_DIRECTORY_OFFSET_AT = 48,
	LONGEST_TAIL = END64_SIZE + LOCATOR_SIZE + END_SIZE + UINT16_MAX,
};

/* An extra field starts with its tag and its length (APPNOTE.TXT 4.5.1 and 4.5.3). */
#define FIELD_HEADER_SIZE 4
#define ZIP64_TAG 1

typedef struct {
	const uint8_t *fields;
	size_t length;
	size_t at;
} extra_reader;

static uint64_t little_endian(const uint8_t *at, size_t size)
{
	uint64_t value = 0;

	while (size--) {
		value = value << 8 | at[size];
	}
	return value;
}

static size_t length_at(const uint8_t *at)
{
	return (size_t) little_endian(at, 2);
}

/* The directory ends where the end records start. If its stated offset falls short of that, so do all the others. */
static bool locate_directory(jb_jar *jar, const uint8_t *tail, const uint8_t *end, uint64_t tail_at, uint64_t *at)
{
	uint64_t size = little_endian(end + END_DIRECTORY_SIZE_AT, 4);
	uint64_t offset = little_endian(end + END_DIRECTORY_OFFSET_AT, 4);

	if (end - tail >= LOCATOR_SIZE + END64_SIZE && memcmp(end - LOCATOR_SIZE - END64_SIZE, "PK\6\6", 4) == 0) {
		end -= LOCATOR_SIZE + END64_SIZE;
		size = little_endian(end + END64_DIRECTORY_SIZE_AT, 8);
		offset = little_endian(end + END64_DIRECTORY_OFFSET_AT, 8);
	}
	*at = tail_at + (uint64_t) (end - tail);
	if (size > *at || offset > *at - size) {
		return false;
	}
	char signature[4];
	if (size && (!jb_jar_fetch(jar, *at - size, signature, 4) || memcmp(signature, "PK\1\2", 4) != 0)) {
		return false;
	}
	*at -= size;
	jar->origin = *at - offset;
	return true;
}

bool jb_jar_find_directory(jb_jar *jar, jb_error *error)
{
	uint64_t *at = &jar->directory;
	size_t length = (size_t) MIN(jar->size, LONGEST_TAIL);
	uint8_t *tail = pemalloc(length + 1, true);
	bool found = false;

	*at = jar->size;
	if (!jb_jar_fetch(jar, jar->size - length, tail, length)) {
		jb_fail(error, JB_ERROR_IO, "Cannot read %s: %s", jar->path, strerror(errno));
		length = 0;
	}
	for (size_t after = length; after >= END_SIZE && !found; after--) {
		const uint8_t *end = tail + after - END_SIZE;
		found = memcmp(end, "PK\5\6", 4) == 0 && locate_directory(jar, tail, end, jar->size - length, at);
	}
	pefree(tail, true);

	const char *cause = *at == jar->size ? "it does not end as a zip archive does, so it is cut short or is no jar"
										 : "its directory is not where its last record says";
	return found || jb_fail(error, JB_ERROR_FORMAT, "Bad archive %s at offset %" PRIu64 ": %s", jar->path, *at, cause);
}

/* Stands at the Zip64 field's first number, or past the end if there is no such field. */
static extra_reader find_zip64_field(const uint8_t *fields, size_t length)
{
	extra_reader extra = {fields, length, 0};

	while (extra.at + FIELD_HEADER_SIZE <= length && length_at(fields + extra.at) != ZIP64_TAG) {
		extra.at += FIELD_HEADER_SIZE + length_at(fields + extra.at + 2);
	}
	extra.at += FIELD_HEADER_SIZE;
	return extra;
}

/* A number that is too large for its place in the record is the next one of the Zip64 field. */
static uint64_t read_number(const uint8_t *place, extra_reader *zip64)
{
	uint64_t number = little_endian(place, 4);

	if (number == UINT32_MAX && zip64->at + 8 <= zip64->length) {
		number = little_endian(zip64->fields + zip64->at, 8);
		zip64->at += 8;
	}
	return number;
}

bool jb_jar_walk_begin(jb_jar *jar, jb_jar_walk *walk)
{
	size_t length = (size_t) (jar->size - jar->directory);

	*walk = (jb_jar_walk){.jar = jar};
	if (!jb_jar_fetch(jar, jar->directory, jb_bytes_extend(&walk->bytes, length), length)) {
		walk->bytes.length = 0;
		return false;
	}
	return true;
}

bool jb_jar_walk_next(jb_jar_walk *walk, jb_jar_record *record)
{
	const uint8_t *bytes = walk->bytes.data + walk->next;
	size_t left = walk->bytes.length - walk->next;

	if (left < RECORD_FIXED_SIZE || memcmp(bytes, "PK\1\2", 4) != 0) {
		return false;
	}
	size_t name_length = length_at(bytes + RECORD_NAME_LENGTH_AT);
	size_t extra_length = length_at(bytes + RECORD_EXTRA_LENGTH_AT);
	size_t size = RECORD_FIXED_SIZE + name_length + extra_length + length_at(bytes + RECORD_COMMENT_LENGTH_AT);
	if (size > left) {
		return false;
	}
	record->at = walk->jar->directory + walk->next;
	record->name = (jb_slice){(const char *) bytes + RECORD_FIXED_SIZE, name_length};
	record->crc = (uint32_t) little_endian(bytes + RECORD_CRC_AT, 4);
	record->method = (uint16_t) little_endian(bytes + RECORD_METHOD_AT, 2);
	record->clock = (uint16_t) little_endian(bytes + JB_RECORD_TIME_AT, 2);
	record->date = (uint16_t) little_endian(bytes + JB_RECORD_TIME_AT + 2, 2);

	/* The Zip64 field has them in this order. */
	extra_reader zip64 = find_zip64_field(bytes + RECORD_FIXED_SIZE + name_length, extra_length);
	record->size = read_number(bytes + RECORD_UNPACKED_SIZE_AT, &zip64);
	record->packed_size = read_number(bytes + RECORD_PACKED_SIZE_AT, &zip64);
	record->header = walk->jar->origin + read_number(bytes + RECORD_OFFSET_AT, &zip64);
	walk->next += size;
	return true;
}

void jb_jar_walk_end(jb_jar_walk *walk)
{
	jb_bytes_free(&walk->bytes);
}

uint64_t jb_jar_offset(jb_jar *jar, size_t entry)
{
	jb_jar_walk walk;
	jb_jar_record record;
	bool found = jb_jar_walk_begin(jar, &walk);

	for (size_t i = 0; found && i <= entry; i++) {
		found = jb_jar_walk_next(&walk, &record);
	}
	jb_jar_walk_end(&walk);
	return found ? record.header : jar->origin;
}

bool jb_jar_first_offset(jb_jar *jar, uint64_t *first)
{
	jb_jar_walk walk;
	jb_jar_record record;
	bool read = jb_jar_walk_begin(jar, &walk);

	*first = jar->directory;
	while (jb_jar_walk_next(&walk, &record)) {
		*first = MIN(*first, record.header);
	}
	jb_jar_walk_end(&walk);
	return read;
}

bool jb_jar_data_offset(jb_jar *jar, uint64_t header, uint64_t *offset)
{
	uint8_t bytes[HEADER_FIXED_SIZE];

	if (!jb_jar_fetch_stated(jar, header, bytes, sizeof(bytes))) {
		return false;
	}
	*offset =
		header + sizeof(bytes) + length_at(bytes + HEADER_NAME_LENGTH_AT) + length_at(bytes + HEADER_EXTRA_LENGTH_AT);
	return true;
}
