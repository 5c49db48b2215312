#include "jvm/shared/server/start.h"

#include "jvm/classes/system_loader.h"
#include "jvm/core/attachment.h"
#include "jvm/core/by_name.h"
#include "jvm/core/helpers.h"
#include "jvm/shared/server/files.h"
#include "jvm/shared/server/requests.h"
#include "jvm/start/create.h"
#include "jvm/start/provider.h"
#include "jvm/start/set_up.h"

#include <unistd.h>

/* A session sets its own thread, and ends its own requests. */
static JNIEnv *attach(jb_error *error)
{
	return jb_current_visit->env;
}

static void end_request(void)
{
	jb_jvm_unbind_all(jb_current_visit->env);
}

const jb_provider jb_server_provider = {
	.runtime = {.operations = &jb_jni_operations},
	.attach = attach,
	.end_request = end_request,
	JB_JVM_PROVIDER_MEMBERS,
};

static void JNICALL on_exhaustion(jvmtiEnv *tools, JNIEnv *env, jint flags, const void *reserved, const char *text)
{
	if (jb_current_visit) {
		jb_current_visit->session->own->channel.board->is_exhausted = true;
	}
	if (!(flags & JVMTI_RESOURCE_EXHAUSTED_JAVA_HEAP) && text && strstr(text, "space")) {
		jb_retire("it has no room for more classes");
	}
}

static void watch_for_exhaustion(void)
{
	const jvmtiEventCallbacks callbacks = {.ResourceExhausted = on_exhaustion};
	jvmtiEnv *tools = jb_jvm_new_tools((jvmtiCapabilities){.can_generate_resource_exhaustion_heap_events = 1});

	if (tools) {
		(*tools)->SetEventCallbacks(tools, &callbacks, sizeof(callbacks));
		(*tools)->SetEventNotificationMode(tools, JVMTI_ENABLE, JVMTI_EVENT_RESOURCE_EXHAUSTED, NULL);
	}
}

static bool set_up(JNIEnv *env, void *error)
{
	const jb_string_list *entries = &jb_server.class_path;
	jthread thread;

	if (!jb_jvm_set_up(env, error)) {
		return false;
	}
	watch_for_exhaustion();
	for (size_t i = jb_jvm_leading_entries(entries).count; i < entries->count; i++) {
		jb_jvm_append_to_class_path(env, entries->items[i]);
	}
	jclass annex = jb_jvm_helper(env, "jnibridge/Annex");
	jb_jvm_call_static(env, annex, "openJars", "(Ljava/lang/ClassLoader;)V", jb_jvm.system_loader);
	jb_requests_startup(env);

	/* Under this name, no script waits for it to end. */
	if (JB_JVMTI(GetCurrentThread, &thread)) {
		jb_jvm_call(env, thread, "setName", "(Ljava/lang/String;)V", jb_jvm_text(env, JB_JVM_THREAD_NAME));
	}
	return jb_jvm_check(env, "starting", error);
}

JNIEnv *jb_server_start_jvm(jb_error *error)
{
	char *const *orders = jb_server.orders.items;
	jb_string_list options = {0};

	jb_jvm.home = orders[JB_ORDER_HOME];
	jb_jvm.checks_jni = *orders[JB_ORDER_CHECKS_JNI];
	jb_string_list_add_format(&options, "-XX:ErrorFile=%s/crash-%%p.txt", orders[JB_ORDER_FOLDER]);
	jb_string_list_add(&options, "-Duser.language=en");
	jb_string_list_add_all(&options, &jb_server.options);
	jb_jvm_class_path_add_option(&options, &jb_server.class_path);

	const jb_jvm_manner manner = {.may_use_stdout = true, .on_exit = jb_files_remove_and_exit};
	off_t logged = jb_files_log_size();
	JNIEnv *env = jb_jvm_create(jb_jvm.home, &options, manner, error);
	jb_string_list_free(&options);
	if (!env || !jb_gate_succeeded(jb_gate_run(env, set_up, error), error)) {
		jb_fail(error, JB_ERROR_JNI, "The JVM failed to start");
		jb_files_quote_log(logged, error);
		return NULL;
	}
	jb_jvm.is_running = true;
	jb_log("process %ld has started Java %d", (long) getpid(), jb_jvm.version);
	return env;
}
