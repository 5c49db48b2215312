/*
 * The failures that come of what the host lacks, and not of the Java code. While bytecode unwinds, one is a pending
 * throwable with a mark, so that an initialiser or a loader can go on without what failed (bytecode/recovery.h). Where
 * it reaches PHP or native code, jb_lack_report() makes an error of it.
 */

#ifndef JB_HOST_ENV_LACKS_H
#define JB_HOST_ENV_LACKS_H

#include "host/env/env.h"

typedef enum {
	JB_LACK_NONE,
	JB_LACK_CLASS, /* one that is not on the class path: a NoClassDefFoundError, as on a JVM */
	JB_LACK_CODE, /* a member that nothing implements: an exception to Java, and a LinkError to PHP */
	JB_LACK_JDK, /* a LinkError too. No `catch` sees it, so that none can put a wrong answer in its place */
	JB_LACK_TIME, /* the script's time is up. No `catch` sees this either */
} jb_lack;

/* Set when java.lang.Throwable is built. */
extern jb_field *jb_lack_field;

jb_lack jb_lack_of(jb_object *throwable);

/* The throwable if it is marked, or else the first of its causes that is; or NULL. */
jb_object *jb_lack_behind(jb_object *throwable);

static inline bool jb_lack_can_be_caught(jb_lack lack)
{
	return lack != JB_LACK_JDK && lack != JB_LACK_TIME;
}

/* Marks the pending exception. These all return false. */
bool jb_lack_mark(jb_env *env, jb_lack lack);

/* Throws for a class, by internal name, that is not on the class path. */
ZEND_COLD bool jb_lack_class(jb_env *env, const char *name);

/* Throws for something beyond the host's part of the JDK, and says which method needs it. */
ZEND_COLD bool jb_lack_jdk(jb_env *env, const char *format, ...) ZEND_ATTRIBUTE_FORMAT(printf, 2, 3);

/* Throws for a method that has no implementation. */
ZEND_COLD bool jb_lack_method(jb_env *env, const jb_method *method);

/* Throws for a static field that is unset. */
ZEND_COLD bool jb_lack_field_value(jb_env *env, const jb_field *field);

/* Records the pending exception as an error, if it is marked as one. The lock may be released meanwhile. */
ZEND_COLD void jb_lack_report(jb_env *env);

/* Writes to PHP's error log, or else to standard error. The lock is released meanwhile. */
void jb_env_log(jb_env *env, const char *message);

#endif
