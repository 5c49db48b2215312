/* The exceptions that failures become in PHP. */

#include "support/error.h"

#include "ext/spl/spl_exceptions.h"
#include "zend_exceptions.h"

#include "../../stubs/arginfo/errors_arginfo.h"

zend_class_entry *jb_jni_error_ce;
zend_class_entry *jb_link_error_ce;
zend_class_entry *jb_format_exception_ce;

void jb_errors_register(void)
{
	jb_jni_error_ce = register_class_JniBridge_JniError(zend_ce_error);
	jb_link_error_ce = register_class_JniBridge_LinkError(jb_jni_error_ce);
	jb_format_exception_ce = register_class_JniBridge_FormatException(zend_ce_exception);
}

static zend_class_entry *class_of(jb_error_kind kind)
{
	switch (kind) {
		case JB_ERROR_LINK:
			return jb_link_error_ce;
		case JB_ERROR_FORMAT:
			return jb_format_exception_ce;
		case JB_ERROR_IO:
			return spl_ce_RuntimeException;
		case JB_ERROR_TYPE:
			return zend_ce_type_error;
		case JB_ERROR_VALUE:
			return zend_ce_value_error;
		case JB_ERROR_ARGUMENT_COUNT:
			return zend_ce_argument_count_error;
		default:
			return jb_jni_error_ce;
	}
}

void jb_error_throw(jb_error *error)
{
	zend_throw_exception(class_of(error->kind), error->message, 0);
	jb_error_clear(error);
}

bool jb_throw(jb_error_kind kind, const char *format, ...)
{
	jb_error error = {0};
	va_list arguments;
	va_start(arguments, format);
	jb_fail_va(&error, kind, format, arguments);
	va_end(arguments);
	jb_error_throw(&error);
	return false;
}
