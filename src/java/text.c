#include "java/text.h"

#define REPLACEMENT 0xFFFD
#define MALFORMED UINT32_MAX
#define BLOCK_SIZE 256
#define EVERY_BYTE(value) (UINT64_C(0x0101010101010101) * (value))
#define EVERY_UNIT(value) (UINT64_C(0x0001000100010001) * (value))

static zend_always_inline uint64_t load_word(const void *memory)
{
	uint64_t word;

	memcpy(&word, memory, sizeof(word));
	return word;
}

/* Subtracting one sets a byte's high bit only if the byte, or one below it, was NUL or had the bit already. */
static zend_always_inline bool word_is_plain(uint64_t word)
{
	return ((word | (word - EVERY_BYTE(1))) & EVERY_BYTE(0x80)) == 0;
}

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

/* A loop of fixed length with no exit, which compilers turn into vector instructions. */
static zend_always_inline bool block_is_plain(const char *bytes)
{
	uint8_t highest = 0;

	for (int i = 0; i < BLOCK_SIZE; i++) {
		uint8_t below = (uint8_t) (bytes[i] - 1);
		highest = MAX(highest, below);
	}
	return highest < 0x7F;
}

bool jb_text_is_plain(const char *bytes, size_t length)
{
	if (length < sizeof(uint64_t)) {
		for (size_t i = 0; i < length; i++) {
			if ((int8_t) bytes[i] <= 0) {
				return false;
			}
		}
		return true;
	}

	const char *last = bytes + length - sizeof(uint64_t);
	for (; last - bytes >= BLOCK_SIZE; bytes += BLOCK_SIZE) {
		if (!block_is_plain(bytes)) {
			return false;
		}
	}
	for (; bytes < last; bytes += sizeof(uint64_t)) {
		if (!word_is_plain(load_word(bytes))) {
			return false;
		}
	}
	return word_is_plain(load_word(last));
}

/*
 * An automaton with no branches. A state is a shift: a byte's row holds, at each state's position, the state that
 * follows. The failed state is 0, so it is what a row gives unless it says otherwise.
 */
enum {
	BETWEEN = 6,
	NEEDS_ONE = 12,
	NEEDS_TWO = 18,
	AFTER_E0 = 24,
	AFTER_ED = 30,
	STATE_MASK = 63,
};

#define STEP(byte, low, high, from, to) ((byte) >= (low) && (byte) <= (high) ? (uint64_t) (to) << (from) : 0)
#define ROW(byte) \
	(STEP(byte, 0x01, 0x7F, BETWEEN, BETWEEN) | STEP(byte, 0xC2, 0xDF, BETWEEN, NEEDS_ONE) \
		| STEP(byte, 0xE0, 0xE0, BETWEEN, AFTER_E0) | STEP(byte, 0xE1, 0xEC, BETWEEN, NEEDS_TWO) \
		| STEP(byte, 0xED, 0xED, BETWEEN, AFTER_ED) | STEP(byte, 0xEE, 0xEF, BETWEEN, NEEDS_TWO) \
		| STEP(byte, 0x80, 0xBF, NEEDS_ONE, BETWEEN) | STEP(byte, 0x80, 0xBF, NEEDS_TWO, NEEDS_ONE) \
		| STEP(byte, 0xA0, 0xBF, AFTER_E0, NEEDS_ONE) | STEP(byte, 0x80, 0x9F, AFTER_ED, NEEDS_ONE))
#define ROWS_4(first) ROW(first), ROW((first) + 1), ROW((first) + 2), ROW((first) + 3)
#define ROWS_16(first) ROWS_4(first), ROWS_4((first) + 4), ROWS_4((first) + 8), ROWS_4((first) + 12)
#define ROWS_64(first) ROWS_16(first), ROWS_16((first) + 16), ROWS_16((first) + 32), ROWS_16((first) + 48)

static zend_always_inline uint64_t step(uint64_t state, const char *byte)
{
	static const uint64_t rows[] = {ROWS_64(0), ROWS_64(64), ROWS_64(128), ROWS_64(192)};

	return rows[(uint8_t) *byte] >> (state & STATE_MASK);
}

bool jb_text_is_shared(const char *bytes, size_t length, size_t *units)
{
	const char *end = bytes + length;
	uint64_t state = BETWEEN;
	size_t count = length;

	for (; end - bytes >= 8 && (state & STATE_MASK); bytes += 8) {
		uint64_t word = load_word(bytes);
		if (!word_is_plain(word) || (state & STATE_MASK) != BETWEEN) {
			state = step(step(step(step(state, bytes), bytes + 1), bytes + 2), bytes + 3);
			state = step(step(step(step(state, bytes + 4), bytes + 5), bytes + 6), bytes + 7);
			uint64_t continuations = (word >> 7) & ~(word >> 6) & EVERY_BYTE(1);
			count -= (continuations * EVERY_BYTE(1)) >> 56;
		}
	}
	for (; bytes < end && (state & STATE_MASK); bytes++) {
		state = step(state, bytes);
		count -= continues((const uint8_t *) bytes);
	}
	*units = count;
	return (state & STATE_MASK) == BETWEEN;
}

static zend_always_inline bool is_well_formed(const char *bytes, size_t length, bool modified)
{
	const uint8_t *at = (const uint8_t *) bytes;
	const uint8_t *end = at + length;

	while (at < end) {
		if (end - at >= 8 && word_is_plain(load_word(at))) {
			at += 8;
			continue;
		}
		const uint8_t *start = at;
		uint32_t point = read_point(&at, end);
		if (point == MALFORMED || (point == 0 && (at - start == 2) != modified)) {
			return false;
		}
		if (modified ? point > 0xFFFF : is_surrogate(point)) {
			return false;
		}
	}
	return true;
}

jb_text_kind jb_text_classify(const char *bytes, size_t length)
{
	size_t units;

	if (jb_text_is_plain(bytes, length)) {
		return JB_TEXT_PLAIN;
	}
	return jb_text_is_shared(bytes, length, &units) || is_well_formed(bytes, length, false) ? JB_TEXT_UTF8
																							: JB_TEXT_INVALID;
}

bool jb_text_is_modified_utf8(const char *bytes, size_t length)
{
	return jb_text_is_plain(bytes, length) || is_well_formed(bytes, length, true);
}

size_t jb_text_decode(const char *bytes, size_t length, jchar *units)
{
	const uint8_t *at = (const uint8_t *) bytes;
	const uint8_t *end = at + length;
	jchar *out = units;

	while (at < end) {
		if (end - at >= 8 && word_is_plain(load_word(at))) {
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
		if (count - i >= 4 && units_are_plain(load_word(units + i))) {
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

static zend_always_inline size_t recode(const char *bytes, size_t length, char *start, bool modified)
{
	const uint8_t *at = (const uint8_t *) bytes;
	const uint8_t *end = at + length;
	char *out = start;

	while (at < end) {
		if (end - at >= 8 && word_is_plain(load_word(at))) {
			memcpy(out, at, 8);
			at += 8;
			out += 8;
			continue;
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

size_t jb_text_to_utf8(const char *bytes, size_t length, char *utf8)
{
	return recode(bytes, length, utf8, false);
}

size_t jb_text_to_modified_utf8(const char *bytes, size_t length, char *modified)
{
	return recode(bytes, length, modified, true);
}
