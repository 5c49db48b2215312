#include "host/request.h"

#include "host/builtins/builtins.h"
#include "host/bytecode/initializers.h"
#include "host/calls/run.h"
#include "host/check/trace.h"
#include "host/classes/loader.h"
#include "host/env/monitor.h"
#include "host/env/references.h"
#include "host/host.h"
#include "host/jni/attachment.h"
#include "host/jni/table.h"
#include "host/jni/vm.h"
#include "host/libraries/library.h"
#include "support/settings.h"

/* In the child of a fork. */
static void forget_other_threads(void)
{
	jb_monitors_after_fork();
	for (jb_env *env = jb_envs; env; env = env->next) {
		if (env != jb_env_current()) {
			jb_initializers_abandon(env);
		}
	}
}

static void start_host(void)
{
	jb_lock_start();
	jb_thread_on_fork(forget_other_threads);
	jb_any_method = jb_method_call;
	jb_sibling_loader = jb_host_load_sibling;
	jb_common_vm = &jb_invocation_functions;
	jb_plain_table_start();
	jb_classes_start(jb_builtins_install);
}

static bool begin_request(jb_error *error)
{
	FILE *trace;

	if (!jb_trace_open(JB_SETTING(trace), &trace, error)) {
		return false;
	}
	jb_lock();
	if (!jb_core.object) {
		start_host();
	}
	jb_env *env = jb_env_begin_request();
	jb_locals_reserve(env, JB_MAX_PARAMETERS + 1);
	jb_watch_set_checks(env, JB_SETTING(check));
	jb_watch_set_trace(env, trace);
	jb_unlock();
	return true;
}

JNIEnv *jb_request_attach(jb_error *error)
{
	jb_env *env = jb_env_current();

	if (!jb_env_of_request() && !begin_request(error)) {
		return NULL;
	}
	if (env && (env->is_script || env->upcalls > 0)) {
		return jb_jni(env);
	}
	jb_lock();
	/* A library has attached this thread between requests. */
	if (env) {
		jb_detach(env);
	}
	env = jb_attach(jb_client.is_php_thread());
	if (!env->is_script) {
		/* One of the JVM's threads, which comes here only from a callback. It shares the script's bindings. */
		env->upcalls = 1;
		jb_locals_reserve(env, JB_MAX_PARAMETERS + 1);
	}
	jb_unlock();
	return jb_jni(env);
}

void jb_request_end(void)
{
	jb_lock();
	if (jb_env_current() && jb_env_current() != jb_env_of_request()) {
		jb_detach(jb_env_current());
	}
	if (jb_env_of_request()) {
		jb_detach(jb_env_of_request());
	}
	jb_unlock();
}

bool jb_request_take_error(JNIEnv *jni, jb_error *error)
{
	jb_env *env = jb_env_of(jni);

	if (!env->failed) {
		return false;
	}
	jb_lock();
	jb_error_clear(error);
	*error = env->error;
	env->error = (jb_error){0};
	env->failed = false;
	env->fatal = false;
	jb_unlock();
	return true;
}
