#include "jvm/pending.h"

#define MAX_THREAD_SIZE 8192

size_t jb_pending_distance;

/* Where the calling thread's structure starts, or 0. */
static uintptr_t thread_address(JNIEnv *env)
{
	jclass class = jb_jvm_class(env, "java/lang/Thread");
	jfieldID field = class ? (*env)->GetFieldID(env, class, "eetop", "J") : NULL;
	jthread thread;

	if (!field || !JB_JVMTI(GetCurrentThread, &thread)) {
		jb_jvm_catch(env, "java/lang/NoSuchFieldError");
		return 0;
	}
	return (uintptr_t) (*env)->GetLongField(env, thread, field);
}

void jb_pending_locate(JNIEnv *env)
{
	uintptr_t thread = thread_address(env);
	size_t distance = (uintptr_t) env - (thread + sizeof(void *));
	if (!thread || distance > MAX_THREAD_SIZE || jb_pending_word_is_set(env, distance)) {
		return;
	}

	jb_jvm_throw(env, "java/lang/Error", NULL);
	bool was_set = jb_pending_word_is_set(env, distance);
	(*env)->ExceptionClear(env);
	if (was_set && !jb_pending_word_is_set(env, distance)) {
		jb_pending_distance = distance;
	}
}
