#include "java/text/survey.h"

#define PLAIN_BLOCK 256

/* A loop of fixed length with no exit, which compilers turn into vector instructions. */
static zend_always_inline bool block_is_plain(const char *bytes)
{
	uint8_t highest = 0;

	for (int i = 0; i < PLAIN_BLOCK; i++) {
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
	for (; last - bytes >= PLAIN_BLOCK; bytes += PLAIN_BLOCK) {
		if (!block_is_plain(bytes)) {
			return false;
		}
	}
	for (; bytes < last; bytes += sizeof(uint64_t)) {
		if (!jb_word_is_plain(jb_load_word(bytes))) {
			return false;
		}
	}
	return jb_word_is_plain(jb_load_word(last));
}

/*
 * An automaton with no branches, which accepts both forms. A state is a shift: a byte's row holds, at each state's
 * position, the state that follows. The failed state is 0, so it is what a row gives unless it says otherwise. Above
 * the states, a row holds the marks that its byte earns.
 */
enum {
	BETWEEN = 6,
	NEEDS_ONE = 12,
	NEEDS_TWO = 18,
	NEEDS_THREE = 24,
	AFTER_C0 = 30,
	AFTER_E0 = 36,
	AFTER_F0 = 42,
	AFTER_F4 = 48,
	MARKS_SHIFT = 54,
	STATE_MASK = 63,
};

/* The byte that starts every surrogate, and some other characters. */
#define SURROGATE_LEAD 0xED
#define MAY_HOLD_SURROGATE (JB_TEXT_MALFORMED << 1)

#define STEP(byte, low, high, from, to) ((byte) >= (low) && (byte) <= (high) ? (uint64_t) (to) << (from) : 0)
#define LEADS(byte) \
	(STEP(byte, 0x00, 0x7F, BETWEEN, BETWEEN) | STEP(byte, 0xC0, 0xC0, BETWEEN, AFTER_C0) \
		| STEP(byte, 0xC2, 0xDF, BETWEEN, NEEDS_ONE) | STEP(byte, 0xE0, 0xE0, BETWEEN, AFTER_E0) \
		| STEP(byte, 0xE1, 0xEF, BETWEEN, NEEDS_TWO) | STEP(byte, 0xF0, 0xF0, BETWEEN, AFTER_F0) \
		| STEP(byte, 0xF1, 0xF3, BETWEEN, NEEDS_THREE) | STEP(byte, 0xF4, 0xF4, BETWEEN, AFTER_F4))
#define CONTINUATIONS(byte) \
	(STEP(byte, 0x80, 0xBF, NEEDS_ONE, BETWEEN) | STEP(byte, 0x80, 0xBF, NEEDS_TWO, NEEDS_ONE) \
		| STEP(byte, 0x80, 0xBF, NEEDS_THREE, NEEDS_TWO) | STEP(byte, 0x80, 0x80, AFTER_C0, BETWEEN) \
		| STEP(byte, 0xA0, 0xBF, AFTER_E0, NEEDS_ONE) | STEP(byte, 0x90, 0xBF, AFTER_F0, NEEDS_TWO) \
		| STEP(byte, 0x80, 0x8F, AFTER_F4, NEEDS_TWO))
#define MARKS(byte) \
	(((byte) == 0 || (byte) >= 0xF0 ? JB_TEXT_STANDARD_ONLY : 0) | ((byte) == 0xC0 ? JB_TEXT_MODIFIED_ONLY : 0) \
		| ((byte) == SURROGATE_LEAD ? MAY_HOLD_SURROGATE : 0))
#define ROW(byte) (LEADS(byte) | CONTINUATIONS(byte) | (uint64_t) MARKS(byte) << MARKS_SHIFT)
#define ROWS_4(first) ROW(first), ROW((first) + 1), ROW((first) + 2), ROW((first) + 3)
#define ROWS_16(first) ROWS_4(first), ROWS_4((first) + 4), ROWS_4((first) + 8), ROWS_4((first) + 12)
#define ROWS_64(first) ROWS_16(first), ROWS_16((first) + 16), ROWS_16((first) + 32), ROWS_16((first) + 48)

typedef struct {
	uint64_t state;
	uint64_t rows; /* all that it has used, for their marks */
} automaton;

static zend_always_inline automaton step(automaton before, const char *byte)
{
	static const uint64_t rows[] = {ROWS_64(0), ROWS_64(64), ROWS_64(128), ROWS_64(192)};
	uint64_t row = rows[(uint8_t) *byte];

	return (automaton){row >> (before.state & STATE_MASK), before.rows | row};
}

static zend_always_inline automaton four_steps(automaton before, const char *bytes)
{
	return step(step(step(step(before, bytes), bytes + 1), bytes + 2), bytes + 3);
}

static zend_always_inline size_t count_high_bits(uint64_t word)
{
	return ((word >> 7 & JB_EVERY_BYTE(1)) * JB_EVERY_BYTE(1)) >> 56;
}

/* How many fewer units than bytes it has: a continuation adds no unit, and the lead of four bytes adds two. */
static zend_always_inline size_t shrinkage(uint64_t word)
{
	return count_high_bits(word & ~(word << 1)) - count_high_bits(word & word << 1 & word << 2 & word << 3);
}

/* For well-formed text. */
static zend_never_inline bool holds_surrogate(const char *bytes, const char *end)
{
	while ((bytes = memchr(bytes, SURROGATE_LEAD, end - bytes))) {
		if ((uint8_t) * ++bytes >= 0xA0) {
			return true;
		}
	}
	return false;
}

jb_text_survey jb_survey_mixed_text(const char *bytes, size_t length)
{
	const char *at = bytes;
	const char *end = bytes + length;
	automaton now = {.state = BETWEEN};
	size_t units = length;

	for (; end - at >= 8 && (now.state & STATE_MASK); at += 8) {
		uint64_t word = jb_load_word(at);
		if (!jb_word_is_plain(word) || (now.state & STATE_MASK) != BETWEEN) {
			now = four_steps(four_steps(now, at), at + 4);
			units -= shrinkage(word);
		}
	}
	uint64_t rest = 0;
	for (; at < end && (now.state & STATE_MASK); at++) {
		now = step(now, at);
		rest = rest << 8 | (uint8_t) *at;
	}
	if ((now.state & STATE_MASK) != BETWEEN) {
		return (jb_text_survey){.marks = JB_TEXT_MALFORMED};
	}
	unsigned marks = now.rows >> MARKS_SHIFT;
	if (UNEXPECTED(marks & MAY_HOLD_SURROGATE) && holds_surrogate(bytes, end)) {
		marks |= JB_TEXT_MODIFIED_ONLY;
	}
	return (jb_text_survey){marks & ~MAY_HOLD_SURROGATE, units - shrinkage(rest)};
}
