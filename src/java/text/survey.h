/* One pass over UTF-8 that finds all that a conversion needs to know: its form, and its length in UTF-16. */

#ifndef JB_JAVA_TEXT_SURVEY_H
#define JB_JAVA_TEXT_SURVEY_H

#include "java/bytes.h"

/* What a text holds. */
enum {
	JB_TEXT_STANDARD_ONLY = 1, /* a NUL, or a character in four bytes */
	JB_TEXT_MODIFIED_ONLY = 2, /* `C0 80`, or a surrogate */
	JB_TEXT_MALFORMED = 4, /* in both forms */
};

typedef struct {
	unsigned marks;
	size_t units; /* unless it is malformed */
} jb_text_survey;

/* Whether it is ASCII with no NUL. */
bool jb_text_is_plain(const char *bytes, size_t length);

/* For text that is known not to be plain. */
jb_text_survey jb_survey_mixed_text(const char *bytes, size_t length);

static zend_always_inline jb_text_survey jb_survey_text(const char *bytes, size_t length)
{
	return jb_text_is_plain(bytes, length) ? (jb_text_survey){.units = length} : jb_survey_mixed_text(bytes, length);
}

static zend_always_inline bool jb_survey_is_standard(jb_text_survey survey)
{
	return !(survey.marks & (JB_TEXT_MODIFIED_ONLY | JB_TEXT_MALFORMED));
}

static zend_always_inline bool jb_survey_is_modified(jb_text_survey survey)
{
	return !(survey.marks & (JB_TEXT_STANDARD_ONLY | JB_TEXT_MALFORMED));
}

static zend_always_inline bool jb_text_is_utf8(const char *bytes, size_t length)
{
	return jb_survey_is_standard(jb_survey_text(bytes, length));
}

static zend_always_inline bool jb_text_is_modified_utf8(const char *bytes, size_t length)
{
	return jb_survey_is_modified(jb_survey_text(bytes, length));
}

/* Subtracting one sets a byte's high bit only if the byte, or one below it, was NUL or had the bit already. */
static zend_always_inline bool jb_word_is_plain(uint64_t word)
{
	return ((word | (word - JB_EVERY_BYTE(1))) & JB_EVERY_BYTE(0x80)) == 0;
}

#endif
