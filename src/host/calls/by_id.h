/* Calls by method ID, as JNI's Call and NewObject functions make them: checks them, and selects the method to run. */

#ifndef JB_HOST_CALLS_BY_ID_H
#define JB_HOST_CALLS_BY_ID_H

#include "runtime/jni/provider.h"

/*
 * `name` is the JNI function's, for messages. It takes the lock. `type` is the result that the caller
 * expects. `class` is NULL for a virtual call, and `object` for a static or constructor call.
 */
jvalue jb_call_by_id(JNIEnv *jni, const char *name, jb_call_kind kind, jb_type type, jobject object, jclass class,
	jmethodID id, const jvalue *arguments);

/* Reads arguments that C has promoted; none for a bad ID, which jb_call_by_id() reports. Needs no lock. */
void jb_read_arguments(jmethodID id, va_list list, jvalue *arguments);

#endif
