/* Calls by method ID, as JNI's Call and NewObject functions make them: checks them, and selects the method to run. */

#ifndef JB_HOST_CALLS_BY_ID_H
#define JB_HOST_CALLS_BY_ID_H

#include "host/env/env.h"
#include "runtime/jni/provider.h"

/*
 * `name` is the JNI function's, for messages. It takes the lock. `type` is the result that the caller
 * expects. `class` is NULL for a virtual call, and `object` for a static or constructor call.
 */
jvalue jb_call_by_id(JNIEnv *jni, const char *name, jb_call_kind kind, jb_type type, jobject object, jclass class,
	jmethodID id, const jvalue *arguments);

/* Makes an instance, and runs a constructor on it. The caller holds the lock. Returns a local reference, or NULL. */
jobject jb_construct(jb_env *env, jb_method *method, jclass reference, const jvalue *arguments);

/* Reads arguments that C has promoted; none for a bad ID, which jb_call_by_id() reports. Needs no lock. */
void jb_read_arguments(jmethodID id, va_list list, jvalue *arguments);

#endif
