#include "support/strings.h"

/* PHP's own vsnprintf reads the executor's globals, which a native thread may not do. */
#undef vsnprintf

char *jb_replace_character(char *text, char from, char to)
{
	for (char *found = strchr(text, from); found; found = strchr(found + 1, from)) {
		*found = to;
	}
	return text;
}

char *jb_format_va(const char *format, va_list arguments)
{
	va_list measured;
	va_copy(measured, arguments);
	int length = vsnprintf(NULL, 0, format, measured);
	va_end(measured);

	size_t size = (size_t) MAX(length, 0) + 1;
	char *text = pecalloc(size, 1, true);
	(void) vsnprintf(text, size, format, arguments);
	return text;
}

char *jb_format(const char *format, ...)
{
	va_list arguments;
	va_start(arguments, format);
	char *text = jb_format_va(format, arguments);
	va_end(arguments);
	return text;
}

void jb_append_text(smart_string *text, const char *more)
{
	smart_string_appendl_ex(text, more, strlen(more), true);
	smart_string_0(text);
}

void jb_append_format(smart_string *text, const char *format, ...)
{
	va_list arguments;
	va_start(arguments, format);
	char *more = jb_format_va(format, arguments);
	va_end(arguments);
	jb_append_text(text, more);
	free(more);
}
