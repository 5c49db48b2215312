/* Terminated strings, for any thread. What these functions make or grow is on the C heap. */

#ifndef JB_SUPPORT_STRINGS_H
#define JB_SUPPORT_STRINGS_H

#include "support/zend.h"

static inline bool jb_starts_with(const char *text, const char *start)
{
	return strncmp(text, start, strlen(start)) == 0;
}

/* Changes `text` itself, and returns it. */
char *jb_replace_character(char *text, char from, char to);

/* The caller frees the result with free(). */
char *jb_format(const char *format, ...) ZEND_ATTRIBUTE_FORMAT(printf, 1, 2);
char *jb_format_va(const char *format, va_list arguments);

/* These leave the text terminated. Free it with smart_string_free_ex(text, true). */
void jb_append_text(smart_string *text, const char *more);
void jb_append_format(smart_string *text, const char *format, ...) ZEND_ATTRIBUTE_FORMAT(printf, 2, 3);

#endif
