#include "support/error.h"

bool jb_fail_va(jb_error *error, jb_error_kind kind, const char *format, va_list arguments)
{
	if (error && error->kind == JB_ERROR_NONE) {
		*error = (jb_error){kind, jb_format_va(format, arguments)};
	}
	return false;
}

bool jb_fail(jb_error *error, jb_error_kind kind, const char *format, ...)
{
	va_list arguments;
	va_start(arguments, format);
	jb_fail_va(error, kind, format, arguments);
	va_end(arguments);
	return false;
}

void jb_error_append(jb_error *error, const char *format, ...)
{
	if (!error) {
		return;
	}
	va_list arguments;
	va_start(arguments, format);
	char *more = jb_format_va(format, arguments);
	va_end(arguments);
	char *message = jb_format("%s%s", error->message ? error->message : "", more);
	free(more);
	free(error->message);
	error->message = message;
}

void jb_error_clear(jb_error *error)
{
	pefree(error->message, true);
	*error = (jb_error){0};
}
