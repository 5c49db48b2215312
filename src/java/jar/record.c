#include "java/jar/record.h"

/* An extra field starts with its tag and its length (APPNOTE.TXT 4.5.1 and 4.5.3). */
#define FIELD_HEADER_SIZE 4
#define ZIP64_TAG 1

typedef struct {
	const uint8_t *fields;
	size_t length;
	size_t at;
} extra_reader;

static size_t length_at(const uint8_t *at)
{
	return (size_t) jb_little_endian(at, 2);
}

size_t jb_jar_record_size(const uint8_t *record)
{
	return JB_RECORD_FIXED_SIZE + length_at(record + JB_RECORD_NAME_LENGTH_AT)
		+ length_at(record + JB_RECORD_EXTRA_LENGTH_AT) + length_at(record + JB_RECORD_COMMENT_LENGTH_AT);
}

size_t jb_jar_header_size(const uint8_t *header)
{
	return JB_HEADER_FIXED_SIZE + length_at(header + JB_HEADER_NAME_LENGTH_AT)
		+ length_at(header + JB_HEADER_EXTRA_LENGTH_AT);
}

/* Stands at the Zip64 field's first number, or past the end if there is no such field. */
static extra_reader find_zip64_field(const uint8_t *record)
{
	extra_reader extra = {
		.fields = record + JB_RECORD_FIXED_SIZE + length_at(record + JB_RECORD_NAME_LENGTH_AT),
		.length = length_at(record + JB_RECORD_EXTRA_LENGTH_AT),
	};

	while (extra.at + FIELD_HEADER_SIZE <= extra.length && length_at(extra.fields + extra.at) != ZIP64_TAG) {
		extra.at += FIELD_HEADER_SIZE + length_at(extra.fields + extra.at + 2);
	}
	extra.at += FIELD_HEADER_SIZE;
	return extra;
}

/* A number that is too large for its place in the record is the next one of the Zip64 field. */
static uint64_t read_number(const uint8_t *place, extra_reader *zip64)
{
	uint64_t number = jb_little_endian(place, 4);

	if (number == UINT32_MAX && zip64->at + 8 <= zip64->length) {
		number = jb_little_endian(zip64->fields + zip64->at, 8);
		zip64->at += 8;
	}
	return number;
}

jb_jar_extent jb_jar_record_extent(const uint8_t *record)
{
	extra_reader zip64 = find_zip64_field(record);
	jb_jar_extent extent;

	/* The field has them in this order. */
	extent.size = read_number(record + JB_RECORD_UNPACKED_SIZE_AT, &zip64);
	extent.packed_size = read_number(record + JB_RECORD_PACKED_SIZE_AT, &zip64);
	extent.offset = read_number(record + JB_RECORD_OFFSET_AT, &zip64);
	return extent;
}
