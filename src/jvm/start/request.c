#include "jvm/start/request.h"

#include "jvm/callbacks/natives.h"
#include "jvm/core/attachment.h"
#include "jvm/core/gate.h"
#include "jvm/process/standard_streams.h"
#include "jvm/process/watchdog.h"
#include "jvm/start/start.h"

/* src/runtime/jni may hold a local reference for each argument of a call, and for each level of a nested array. */
#define REQUEST_FRAME_CAPACITY 1024

/* The env of the request's own thread, once it has attached. */
ZEND_TLS JNIEnv *request_env;

static bool begin_request(JNIEnv *env, jb_error *error)
{
	/* The frame catches the local references that a bailout strands. */
	if ((*env)->PushLocalFrame(env, REQUEST_FRAME_CAPACITY) != JNI_OK) {
		(*env)->ExceptionClear(env);
		return jb_fail(error, JB_ERROR_JNI, "The JVM has no memory left for local references");
	}
	jb_standard_streams_enter(env);
	jb_watchdog_watch(env);
	request_env = env;
	return true;
}

JNIEnv *jb_jvm_attach_request(jb_error *error)
{
	if (request_env) {
		return jb_jvm_attach_thread(error);
	}

	const jb_string_list none = {0};
	JNIEnv *env = jb_jvm_start_embedded(&none, &none, error);

	/* A callback on a hosted library's thread may be the first to come, and that thread may not last. */
	if (!env || !jb_client.is_php_thread()) {
		return env;
	}
	return begin_request(env, error) ? env : NULL;
}

static bool detach(JNIEnv *unused, void *context)
{
	jb_jvm_detach_thread();
	return true;
}

void jb_jvm_end_request(void)
{
	/* If only other threads have used the JVM, their bindings must still go. */
	JNIEnv *env = jb_jvm_attach_thread(NULL);

	if (env) {
		(*env)->ExceptionClear(env);
		jb_jvm_unbind_all(env);
		if (request_env) {
			jb_watchdog_release(env);
			jb_standard_streams_leave();
			(*env)->PopLocalFrame(env, NULL);
		}
		jb_gate_pass(NULL, detach, NULL);
	}
	request_env = NULL;
	jb_error_clear(&jb_thread_gate.error);
}
