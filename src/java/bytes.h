/* Big-endian bytes, as class files hold them: a view, a bounded reader and a growing buffer. */

#ifndef JB_JAVA_BYTES_H
#define JB_JAVA_BYTES_H

#include "support/zend.h"

/* Someone else's bytes, with no terminator. */
typedef struct {
	const char *bytes;
	size_t length;
} jb_slice;

#define JB_SLICE(literal) ((jb_slice){(literal), sizeof(literal) - 1})

/* The arguments for "%.*s". */
#define JB_SLICE_ARGUMENTS(slice) (int) (slice).length, (slice).bytes

static inline jb_slice jb_slice_of(const char *text)
{
	return (jb_slice){text, strlen(text)};
}

static inline bool jb_slice_starts_with(jb_slice slice, jb_slice start)
{
	return slice.length >= start.length && (!start.length || memcmp(slice.bytes, start.bytes, start.length) == 0);
}

static inline bool jb_slice_ends_with(jb_slice slice, jb_slice end)
{
	return slice.length >= end.length && memcmp(slice.bytes + slice.length - end.length, end.bytes, end.length) == 0;
}

static inline bool jb_slice_equals(jb_slice one, jb_slice other)
{
	return one.length == other.length && jb_slice_starts_with(one, other);
}

#define JB_SLICE_IS(slice, literal) jb_slice_equals((slice), JB_SLICE(literal))

/* The list ends with NULL. */
static inline bool jb_slice_is_one_of(jb_slice slice, const char *const *words)
{
	while (*words && !jb_slice_equals(slice, jb_slice_of(*words))) {
		words++;
	}
	return *words != NULL;
}

static inline uint16_t jb_load_u2(const uint8_t *at)
{
	return (uint16_t) (at[0] << 8 | at[1]);
}

static inline uint32_t jb_load_u4(const uint8_t *at)
{
	return (uint32_t) jb_load_u2(at) << 16 | jb_load_u2(at + 2);
}

static inline void jb_store_u2(uint8_t *at, uint32_t value)
{
	at[0] = (uint8_t) (value >> 8);
	at[1] = (uint8_t) value;
}

static inline void jb_store_u4(uint8_t *at, uint32_t value)
{
	jb_store_u2(at, value >> 16);
	jb_store_u2(at + 2, value);
}

/* For testing eight bytes at once. A word is in the processor's own order. */
#define JB_EVERY_BYTE(value) (UINT64_C(0x0101010101010101) * (value))

static zend_always_inline uint64_t jb_load_word(const void *memory)
{
	uint64_t word;

	memcpy(&word, memory, sizeof(word));
	return word;
}

/* A read past the end gives 0, moves nothing and sets `failed`, so that one test serves a run of reads. */
typedef struct {
	const uint8_t *at;
	const uint8_t *end;
	bool failed;
} jb_reader;

static inline bool jb_skip(jb_reader *reader, size_t length)
{
	if (UNEXPECTED(reader->failed || length > (size_t) (reader->end - reader->at))) {
		reader->failed = true;
		return false;
	}
	reader->at += length;
	return true;
}

static inline uint8_t jb_read_u1(jb_reader *reader)
{
	return jb_skip(reader, 1) ? reader->at[-1] : 0;
}

static inline uint16_t jb_read_u2(jb_reader *reader)
{
	return jb_skip(reader, 2) ? jb_load_u2(reader->at - 2) : 0;
}

static inline uint32_t jb_read_u4(jb_reader *reader)
{
	return jb_skip(reader, 4) ? jb_load_u4(reader->at - 4) : 0;
}

/* A buffer on the C heap. Starts as `{0}`; ends with jb_bytes_free(). */
typedef struct {
	uint8_t *data;
	size_t length;
	size_t capacity;
} jb_bytes;

void jb_bytes_reserve(jb_bytes *bytes, size_t more);
void jb_bytes_free(jb_bytes *bytes);

/* Makes the buffer longer, and returns the new part for the caller to fill. */
static inline uint8_t *jb_bytes_extend(jb_bytes *bytes, size_t length)
{
	if (UNEXPECTED(length >= bytes->capacity - bytes->length)) {
		jb_bytes_reserve(bytes, length);
	}
	bytes->length += length;
	return bytes->data + bytes->length - length;
}

static inline void jb_write(jb_bytes *bytes, const void *data, size_t length)
{
	if (length) {
		memcpy(jb_bytes_extend(bytes, length), data, length);
	}
}

static inline void jb_write_u1(jb_bytes *bytes, uint32_t value)
{
	*jb_bytes_extend(bytes, 1) = (uint8_t) value;
}

static inline void jb_write_u2(jb_bytes *bytes, uint32_t value)
{
	jb_store_u2(jb_bytes_extend(bytes, 2), value);
}

static inline void jb_write_u4(jb_bytes *bytes, uint32_t value)
{
	jb_store_u4(jb_bytes_extend(bytes, 4), value);
}

static inline jb_slice jb_bytes_slice(const jb_bytes *bytes)
{
	return (jb_slice){(const char *) bytes->data, bytes->length};
}

#endif
