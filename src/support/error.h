/*
 * Failures. A function that can fail takes a `jb_error *`, stores the cause there once and returns false or NULL.
 * Only the code that faces PHP turns it into an exception. The message is on the C heap, so any thread may fail.
 */

#ifndef JB_SUPPORT_ERROR_H
#define JB_SUPPORT_ERROR_H

#include "support/strings.h"

typedef enum {
	JB_ERROR_NONE,
	JB_ERROR_JNI, /* JniBridge\JniError */
	JB_ERROR_LINK, /* JniBridge\LinkError */
	JB_ERROR_FORMAT, /* JniBridge\FormatException */
	JB_ERROR_IO, /* RuntimeException */
	JB_ERROR_TYPE, /* TypeError */
	JB_ERROR_VALUE, /* ValueError */
	JB_ERROR_ARGUMENT_COUNT, /* ArgumentCountError */
} jb_error_kind;

/* Starts as `{0}`. Whoever declared it ends a failure with jb_error_throw() or jb_error_clear(). */
typedef struct {
	jb_error_kind kind;
	char *message;
} jb_error;

#ifndef JB_WITHOUT_PHP
extern zend_class_entry *jb_jni_error_ce;
extern zend_class_entry *jb_link_error_ce;
extern zend_class_entry *jb_format_exception_ce;
#endif

void jb_errors_register(void);

/* Stores a failure, unless `error` is NULL or holds an earlier one. Always returns false. */
ZEND_COLD bool jb_fail(jb_error *error, jb_error_kind kind, const char *format, ...)
	ZEND_ATTRIBUTE_FORMAT(printf, 3, 4);
ZEND_COLD bool jb_fail_va(jb_error *error, jb_error_kind kind, const char *format, va_list arguments);

/* Adds to the end of a stored failure's message. */
ZEND_COLD void jb_error_append(jb_error *error, const char *format, ...) ZEND_ATTRIBUTE_FORMAT(printf, 2, 3);

void jb_error_clear(jb_error *error);

/* Throws the stored failure as a PHP exception, and clears it. */
ZEND_COLD void jb_error_throw(jb_error *error);

/* Throws at once, for code that faces PHP. Always returns false. */
ZEND_COLD bool jb_throw(jb_error_kind kind, const char *format, ...) ZEND_ATTRIBUTE_FORMAT(printf, 2, 3);

#endif
