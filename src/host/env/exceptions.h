/* Throwables, and the pending exception. */

#ifndef JB_HOST_ENV_EXCEPTIONS_H
#define JB_HOST_ENV_EXCEPTIONS_H

#include "host/env/env.h"

/* Set when java.lang.Throwable is built. */
extern jb_field *jb_message_field;
extern jb_field *jb_cause_field;

/* Runs no constructor. The message may be NULL. */
jb_object *jb_exception_new(const jb_env *env, jb_class *class, const char *message);

/* Makes an exception of a JDK class pending; with no format, it has no message. Returns false. */
ZEND_COLD bool jb_env_throw(jb_env *env, const char *class_name, const char *format, ...)
	ZEND_ATTRIBUTE_FORMAT(printf, 3, 4);

/* These append what Throwable.toString() gives, with that message or the stored one. They run no method. */
void jb_append_exception_text(smart_string *text, const jb_object *throwable, jb_object *message);
void jb_append_throwable(smart_string *text, jb_object *throwable);

/* Writes a throwable, its stack trace and its causes to standard error. */
void jb_print_throwable(const char *prefix, jb_object *throwable);

#endif
