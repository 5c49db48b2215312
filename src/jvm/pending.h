/*
 * Tells whether an exception is pending without entering the JVM, which costs an eighth of a short call.
 *
 * HotSpot keeps the exception in the second word of the structure that also holds the thread's JNIEnv. The start
 * confirms that by experiment; any other JVM is asked through JNI.
 */

#ifndef JB_JVM_PENDING_H
#define JB_JVM_PENDING_H

#include "jvm/vm.h"

/* How far below a JNIEnv that word lies, or 0. */
extern size_t jb_pending_distance;

/* Must not be called under -Xcheck:jni, which wants to see each check. */
void jb_pending_locate(JNIEnv *env);

static zend_always_inline bool jb_pending_word_is_set(JNIEnv *env, size_t distance)
{
	return *(const volatile uintptr_t *) ((const char *) env - distance) != 0;
}

static zend_always_inline bool jb_exception_is_pending(JNIEnv *env)
{
	size_t distance = jb_pending_distance;

	return EXPECTED(distance) ? jb_pending_word_is_set(env, distance) : (*env)->ExceptionCheck(env);
}

#endif
