#include "java/text/text.h"

#define REPLACEMENT 0xFFFD
#define MALFORMED UINT32_MAX
#define BLOCK_SIZE 16
#define EVERY_UNIT(value) (UINT64_C(0x0001000100010001) * (value))

static zend_always_inline bool units_are_plain(uint64_t word)
{
	return ((word | (word - EVERY_UNIT(1))) & EVERY_UNIT(0xFF80)) == 0;
}

static zend_always_inline bool is_high_surrogate(uint32_t unit)
{
	return unit >= 0xD800 && unit <= 0xDBFF;
}

static zend_always_inline bool is_low_surrogate(uint32_t unit)
{
	return unit >= 0xDC00 && unit <= 0xDFFF;
}

static zend_always_inline bool is_surrogate(uint32_t unit)
{
	return unit >= 0xD800 && unit <= 0xDFFF;
}

static zend_always_inline uint32_t join_surrogates(uint32_t high, uint32_t low)
{
	return 0x10000 + ((high - 0xD800) << 10) + (low - 0xDC00);
}

static zend_always_inline jchar high_surrogate(uint32_t point)
{
	return (jchar) (0xD800 + ((point - 0x10000) >> 10));
}

static zend_always_inline jchar low_surrogate(uint32_t point)
{
	return (jchar) (0xDC00 + (point & 0x3FF));
}

static zend_always_inline bool continues(const uint8_t *byte)
{
	return (*byte & 0xC0) == 0x80;
}

/* Reads one sequence of either form, so a surrogate comes out as itself. A malformed one consumes one byte. */
static zend_always_inline uint32_t read_point(const uint8_t **cursor, const uint8_t *end)
{
	const uint8_t *at = *cursor;
	uint32_t lead = at[0];
	ptrdiff_t left = end - at;
	uint32_t point;

	*cursor = at + 1;
	if (lead < 0x80) {
		return lead;
	}
	if ((lead & 0xE0) == 0xC0 && left >= 2 && continues(at + 1)) {
		point = (lead & 0x1F) << 6 | (at[1] & 0x3F);
		if (point >= 0x80 || point == 0) {
			*cursor = at + 2;
			return point;
		}
	} else if ((lead & 0xF0) == 0xE0 && left >= 3 && continues(at + 1) && continues(at + 2)) {
		point = (lead & 0x0F) << 12 | (at[1] & 0x3F) << 6 | (at[2] & 0x3F);
		if (point >= 0x800) {
			*cursor = at + 3;
			return point;
		}
	} else if ((lead & 0xF8) == 0xF0 && left >= 4 && continues(at + 1) && continues(at + 2) && continues(at + 3)) {
		point = (lead & 0x07) << 18 | (at[1] & 0x3F) << 12 | (at[2] & 0x3F) << 6 | (at[3] & 0x3F);
		if (point >= 0x10000 && point <= 0x10FFFF) {
			*cursor = at + 4;
			return point;
		}
	}
	return MALFORMED;
}

static zend_always_inline size_t point_length(uint32_t point, bool modified)
{
	if (point < 0x80) {
		return modified && point == 0 ? 2 : 1;
	}
	return point < 0x800 ? 2 : 3 + (point > 0xFFFF);
}

static zend_always_inline char continuation(uint32_t bits)
{
	return (char) (0x80 | (bits & 0x3F));
}

static zend_always_inline char *write_point(char *out, uint32_t point, bool modified)
{
	size_t length = point_length(point, modified);

	if (length == 1) {
		out[0] = (char) point;
		return out + 1;
	}
	if (length == 2) {
		out[0] = (char) (0xC0 | point >> 6);
	} else if (length == 3) {
		out[0] = (char) (0xE0 | point >> 12);
		out[1] = continuation(point >> 6);
	} else {
		out[0] = (char) (0xF0 | point >> 18);
		out[1] = continuation(point >> 12);
		out[2] = continuation(point >> 6);
	}
	out[length - 1] = continuation(point);
	return out + length;
}

size_t jb_text_decode(const char *bytes, size_t length, jchar *units)
{
	const uint8_t *at = (const uint8_t *) bytes;
	const uint8_t *end = at + length;
	jchar *out = units;

	while (at < end) {
		if (end - at >= 8 && jb_word_is_plain(jb_load_word(at))) {
			uint8_t run[8];
			memcpy(run, at, sizeof(run));
			for (int i = 0; i < 8; i++) {
				out[i] = run[i];
			}
			at += 8;
			out += 8;
			continue;
		}
		uint32_t point = read_point(&at, end);
		if (point == MALFORMED) {
			*out++ = REPLACEMENT;
		} else if (point > 0xFFFF) {
			*out++ = high_surrogate(point);
			*out++ = low_surrogate(point);
		} else {
			*out++ = (jchar) point;
		}
	}
	return out - units;
}

/* Encodes UTF-16 in either form or, if `bytes` is NULL, only measures it. */
static zend_always_inline size_t encode(const jchar *units, size_t count, char *bytes, bool modified)
{
	size_t length = 0;

	for (size_t i = 0; i < count;) {
		if (count - i >= 4 && units_are_plain(jb_load_word(units + i))) {
			for (size_t j = 0; bytes && j < 4; j++) {
				bytes[length + j] = (char) units[i + j];
			}
			i += 4;
			length += 4;
			continue;
		}
		/* Text that has left ASCII seldom returns for long, so the rest of these four skip the test above. */
		for (size_t end = MIN(i + 4, count); i < end;) {
			uint32_t point = units[i++];
			if (!modified && UNEXPECTED(is_surrogate(point))) {
				bool paired = is_high_surrogate(point) && i < count && is_low_surrogate(units[i]);
				point = paired ? join_surrogates(point, units[i++]) : REPLACEMENT;
			}
			if (bytes) {
				write_point(bytes + length, point, modified);
			}
			length += point_length(point, modified);
		}
	}
	return length;
}

size_t jb_text_utf8_length(const jchar *units, size_t count)
{
	return encode(units, count, NULL, false);
}

size_t jb_text_encode_utf8(const jchar *units, size_t count, char *bytes)
{
	return encode(units, count, bytes, false);
}

size_t jb_text_modified_utf8_length(const jchar *units, size_t count)
{
	return encode(units, count, NULL, true);
}

size_t jb_text_encode_modified_utf8(const jchar *units, size_t count, char *bytes)
{
	return encode(units, count, bytes, true);
}

/* Completes the surrogate just read with its other half, if that follows. */
static uint32_t pair_surrogate(uint32_t surrogate, const uint8_t **cursor, const uint8_t *end)
{
	const uint8_t *next = *cursor;

	if (!is_high_surrogate(surrogate) || next == end) {
		return REPLACEMENT;
	}
	uint32_t low = read_point(&next, end);
	if (!is_low_surrogate(low)) {
		return REPLACEMENT;
	}
	*cursor = next;
	return join_surrogates(surrogate, low);
}

/* Whether a byte of well-formed text may start a character that the wanted form writes another way. */
static zend_always_inline bool may_differ(uint8_t byte, bool modified)
{
	return modified ? (uint8_t) (byte - 1) >= 0xEF : (byte == 0xC0) | (byte == 0xED);
}

static zend_always_inline bool block_may_differ(const uint8_t *block, bool modified)
{
	uint8_t found = 0;

	for (int i = 0; i < BLOCK_SIZE; i++) {
		found |= may_differ(block[i], modified);
	}
	return found;
}

/* Copies well-formed text up to the next character that may differ. Returns how much that was. */
static zend_always_inline size_t copy_shared(const uint8_t *bytes, size_t length, char *out, bool modified)
{
	size_t count = 0;

	for (; length - count >= BLOCK_SIZE && !block_may_differ(bytes + count, modified); count += BLOCK_SIZE) {
		memcpy(out + count, bytes + count, BLOCK_SIZE);
	}
	for (; count < length && !may_differ(bytes[count], modified); count++) {
		out[count] = (char) bytes[count];
	}
	return count;
}

static zend_always_inline size_t recode(
	const char *bytes, size_t length, jb_text_survey survey, char *start, bool modified)
{
	const uint8_t *at = (const uint8_t *) bytes;
	const uint8_t *end = at + length;
	char *out = start;

	while (at < end) {
		size_t copied = survey.marks & JB_TEXT_MALFORMED ? 0 : copy_shared(at, end - at, out, modified);
		at += copied;
		out += copied;
		if (at == end) {
			break;
		}
		uint32_t point = read_point(&at, end);
		if (point == MALFORMED) {
			point = REPLACEMENT;
		} else if (modified && point > 0xFFFF) {
			out = write_point(out, high_surrogate(point), true);
			point = low_surrogate(point);
		} else if (!modified && is_surrogate(point)) {
			point = pair_surrogate(point, &at, end);
		}
		out = write_point(out, point, modified);
	}
	return out - start;
}

size_t jb_surveyed_to_utf8(const char *bytes, size_t length, jb_text_survey survey, char *utf8)
{
	return recode(bytes, length, survey, utf8, false);
}

size_t jb_surveyed_to_modified_utf8(const char *bytes, size_t length, jb_text_survey survey, char *modified)
{
	return recode(bytes, length, survey, modified, true);
}

size_t jb_text_to_utf8(const char *bytes, size_t length, char *utf8)
{
	return jb_surveyed_to_utf8(bytes, length, jb_survey_text(bytes, length), utf8);
}

size_t jb_text_to_modified_utf8(const char *bytes, size_t length, char *modified)
{
	return jb_surveyed_to_modified_utf8(bytes, length, jb_survey_text(bytes, length), modified);
}
