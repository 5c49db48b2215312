/* The runtime's table of operations, and what a request holds while it uses the JVM. */

#include "jvm/jvm.h"

#include "jvm/class_path.h"
#include "jvm/classes.h"
#include "jvm/gate.h"
#include "jvm/invoke.h"
#include "jvm/members.h"
#include "jvm/natives.h"
#include "jvm/start.h"
#include "jvm/string_transfer.h"
#include "jvm/subclass.h"
#include "jvm/watchdog.h"

/* The bridge may hold a local reference for each argument of a call, and for each level of a nested array. */
#define REQUEST_FRAME_CAPACITY 1024

/* The env of the request's own thread, once it has attached. */
ZEND_TLS JNIEnv *request_env;

/* A JVM class never changes. */
static const _Atomic uint32_t generation;

static JNIEnv *attach(jb_error *error)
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

static void end_request(void)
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

const jb_runtime jb_jvm_runtime = {
	.attach = attach,
	.end_request = end_request,
	.take_error = jb_gate_take_error,
	.generation = &generation,
	.find_class = jb_jvm_find_class,
	.explain_missing_class = jb_jvm_explain_missing_class,
	.class_of = jb_jvm_class_of,
	.describe = jb_jvm_describe,
	.supertypes = jb_jvm_supertypes,
	.members = jb_jvm_members,
	.initialize = jb_jvm_initialize,
	.prepare = jb_jvm_prepare,
	.new_string = jb_jvm_new_string,
	.read_string = jb_jvm_read_string,
	.lend_bytes = jb_jvm_lend_bytes,
	.reclaim_bytes = jb_jvm_reclaim_bytes,
	.subclass = jb_jvm_subclass,
	.bind = jb_jvm_bind,
	.unbind = jb_jvm_unbind,
	.natives = jb_jvm_natives,
};

void jb_jvm_startup(const jb_runtime_client *client)
{
	jb_jvm.client = client;
	jb_gate_startup();
}
