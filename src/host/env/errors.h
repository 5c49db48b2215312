/*
 * Errors: the failures that PHP is to see whatever the library does next, such as misuse of JNI. Native code can clear
 * a pending exception, so an error is recorded beside it, until PHP takes it. The first one wins.
 */

#ifndef JB_HOST_ENV_ERRORS_H
#define JB_HOST_ENV_ERRORS_H

#include "host/env/env.h"

/* Whether there is neither an exception nor an error. Needs no lock. */
static zend_always_inline bool jb_env_has_no_failure(jb_env *env)
{
	return !env->pending && !atomic_load_explicit(&env->failed, memory_order_relaxed);
}

/* The env that keeps this one's errors, or NULL: the script's, unless this native thread is itself running PHP. */
static zend_always_inline jb_env *jb_env_keeper(jb_env *env)
{
	return EXPECTED(env->is_script) || env->upcalls > 0 ? env : jb_env_script(env);
}

/* Whether an error has been recorded, which stops further callbacks. */
static zend_always_inline bool jb_env_has_error(jb_env *env)
{
	const jb_env *keeper = jb_env_keeper(env);
	return keeper && keeper->failed;
}

/* Records a failure, clearing `error`, and leaves a java.lang.Error pending. Returns false. */
ZEND_COLD bool jb_env_record(jb_env *env, jb_error *error);

ZEND_COLD bool jb_env_fail(jb_env *env, jb_error_kind kind, const char *format, ...)
	ZEND_ATTRIBUTE_FORMAT(printf, 3, 4);

/* Records a JniError that names the JNI function and the native method. Returns false. */
ZEND_COLD bool jb_misuse(jb_env *env, const char *format, ...) ZEND_ATTRIBUTE_FORMAT(printf, 2, 3);

/* Adds to a failure's message which native method, or which library's thread, is running. */
void jb_env_append_place(const jb_env *env, jb_error *error);

/* Moves a failure to a keeper that has none yet, or writes it to standard error if `keeper` is NULL. */
void jb_env_hand_over(jb_env *keeper, jb_error *error);

#endif
