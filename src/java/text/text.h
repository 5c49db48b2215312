/*
 * Java's text encodings. The decoders take UTF-8 and modified UTF-8 alike (`C0 80`, surrogates in three bytes
 * each); a malformed byte becomes U+FFFD. The encoders write no terminator, and return how much they wrote.
 */

#ifndef JB_JAVA_TEXT_TEXT_H
#define JB_JAVA_TEXT_TEXT_H

#include "java/text/survey.h"
#include "java/types.h"

/* `units` needs room for `length` units. */
size_t jb_text_decode(const char *bytes, size_t length, jchar *units);

/* Standard UTF-8; half a surrogate pair becomes U+FFFD. `bytes` needs the measured room, at most 3 a unit. */
size_t jb_text_utf8_length(const jchar *units, size_t count);
size_t jb_text_encode_utf8(const jchar *units, size_t count, char *bytes);

size_t jb_text_modified_utf8_length(const jchar *units, size_t count);
size_t jb_text_encode_modified_utf8(const jchar *units, size_t count, char *bytes);

/* Either form as standard UTF-8, which needs at most 3 bytes for each given one. */
size_t jb_text_to_utf8(const char *bytes, size_t length, char *utf8);

/* Either form as modified UTF-8, which needs at most 3 bytes for each given one. */
size_t jb_text_to_modified_utf8(const char *bytes, size_t length, char *modified);

/* The same two, for a caller that has the text's survey. */
size_t jb_surveyed_to_utf8(const char *bytes, size_t length, jb_text_survey survey, char *utf8);
size_t jb_surveyed_to_modified_utf8(const char *bytes, size_t length, jb_text_survey survey, char *modified);

#endif
