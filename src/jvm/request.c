#include "jvm/request.h"

#include "jvm/gate.h"
#include "jvm/natives.h"
#include "jvm/start.h"
#include "jvm/watchdog.h"

/* The bridge may hold a local reference for each argument of a call, and for each level of a nested array. */
#define REQUEST_FRAME_CAPACITY 1024

/* The env of the request's own thread, once it has attached. */
ZEND_TLS JNIEnv *request_env;

JNIEnv *jb_jvm_attach(jb_error *error)
{
	if (request_env) {
		return jb_jvm_attach_thread(error);
	}

	const jb_string_list none = {0};
	JNIEnv *env = jb_jvm_start(&none, &none, error);
	if (!env) {
		return NULL;
	}
	/* The frame catches the local references that a bailout strands. */
	if ((*env)->PushLocalFrame(env, REQUEST_FRAME_CAPACITY) != JNI_OK) {
		(*env)->ExceptionClear(env);
		jb_fail(error, JB_ERROR_JNI, "The JVM has no memory left for local references");
		return NULL;
	}
	jb_watchdog_watch(env);
	request_env = env;
	return env;
}

void jb_jvm_end_request(void)
{
	JNIEnv *env = request_env;

	request_env = NULL;
	if (env && jb_gate_check_process(NULL)) {
		(*env)->ExceptionClear(env);
		jb_watchdog_release(env);
		jb_jvm_unbind_all(env);
		(*env)->PopLocalFrame(env, NULL);
	}
	jb_error_clear(&jb_thread_gate.error);
}
