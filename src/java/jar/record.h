/* An entry's record in an archive's directory, and the header in front of its data: private to the files jar*.c. */

#ifndef JB_JAVA_JAR_RECORD_H
#define JB_JAVA_JAR_RECORD_H

#include <stddef.h>
#include <stdint.h>

/* APPNOTE.TXT 4.3.12 and 4.3.7. The name, the extra fields and a record's comment follow the part of fixed size. */
enum {
	JB_RECORD_METHOD_AT = 10,
	JB_RECORD_TIME_AT = 12,
	JB_RECORD_CRC_AT = 16,
	JB_RECORD_PACKED_SIZE_AT = 20,
	JB_RECORD_UNPACKED_SIZE_AT = 24,
	JB_RECORD_NAME_LENGTH_AT = 28,
	JB_RECORD_EXTRA_LENGTH_AT = 30,
	JB_RECORD_COMMENT_LENGTH_AT = 32,
	JB_RECORD_OFFSET_AT = 42,
	JB_RECORD_FIXED_SIZE = 46,
	JB_HEADER_TIME_AT = 10,
	JB_HEADER_NAME_LENGTH_AT = 26,
	JB_HEADER_EXTRA_LENGTH_AT = 28,
	JB_HEADER_FIXED_SIZE = 30,
};

typedef struct {
	uint64_t size;
	uint64_t packed_size;
	uint64_t offset; /* of the header, from the archive's origin */
} jb_jar_extent;

static inline uint64_t jb_little_endian(const uint8_t *at, size_t size)
{
	uint64_t value = 0;

	while (size--) {
		value = value << 8 | at[size];
	}
	return value;
}

/* These two read only the part of fixed size, and give the size of the whole. */
size_t jb_jar_record_size(const uint8_t *record);
size_t jb_jar_header_size(const uint8_t *header);

/* Needs the whole record. */
jb_jar_extent jb_jar_record_extent(const uint8_t *record);

#endif
