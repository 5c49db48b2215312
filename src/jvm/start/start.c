#include "jvm/start/start.h"

#include "jvm/classes/class_path.h"
#include "jvm/classes/system_loader.h"
#include "jvm/core/attachment.h"
#include "jvm/core/by_name.h"
#include "jvm/core/gate.h"
#include "jvm/process/library_guard.h"
#include "jvm/process/standard_streams.h"
#include "jvm/process/watchdog.h"
#include "jvm/start/create.h"
#include "jvm/start/home.h"
#include "jvm/start/options.h"
#include "jvm/start/set_up.h"
#include "jvm/start/shutdown.h"

typedef struct {
	jb_gathering found;
	jb_string_list entries; /* those of them that are new to the JVM */
	jb_string_list options;
	jb_error *error;
} start_request;

static jb_mutex lock = JB_MUTEX_INITIALIZER;
static jb_error setup_failure;

static bool set_up(JNIEnv *env, void *context)
{
	start_request *request = context;

	jb_jvm.checks_jni = jb_jvm_options_have_jni_checked(&request->options);
	if (!jb_jvm_set_up(env, &setup_failure)) {
		return false;
	}
	jb_jvm_guard_libraries(env);
	jb_standard_streams_start(env);
	jb_watchdog_start(env);
	jb_jvm_class_path_begin(env, &request->entries);
	return jb_jvm_check(env, "starting", &setup_failure);
}

static bool create(JNIEnv *unused, void *context)
{
	start_request *request = context;
	jb_string_list all = {0};

	jb_jvm_options_complete(&all, &request->options);
	jb_jvm_class_path_add_option(&all, &request->entries);
	const jb_jvm_manner manner = {true, jb_jvm_options_name_stdout(&all), jb_jvm_on_exit};
	JNIEnv *env = jb_jvm_create(jb_jvm.home, &all, manner, request->error);
	jb_string_list_free(&all);
	if (!env) {
		return false;
	}
	jb_gate_close_on_fork();
	jb_thread_on_exit(jb_jvm_detach_thread);
	return jb_gate_run(env, set_up, request);
}

static bool start_once(start_request *request, jb_error *error)
{
	if (setup_failure.kind == JB_ERROR_NONE) {
		jb_jvm_class_path_list_new(&request->found, &request->entries);
		free(jb_jvm.home);
		jb_jvm.home = jb_jvm_find_home(error);
		if (jb_jvm.home && jb_jvm_options_check(&request->options, jb_jvm.home, error)
			&& jb_gate_succeeded(jb_gate_pass(NULL, create, request), error)) {
			jb_string_list_add_all(&jb_jvm.options, &request->options);
			jb_jvm.is_running = true;
			return true;
		}
	}
	if (setup_failure.kind != JB_ERROR_NONE) {
		jb_fail(error, setup_failure.kind, "%s", setup_failure.message);
	}
	return false;
}

/* Preparing the start uses PHP's heap, so memory_limit may jump out of it with the lock held. */
static bool start_or_unlock(start_request *request, jb_error *error)
{
	volatile bool started = false;

	zend_try
	{
		started = start_once(request, error);
	}
	zend_catch
	{
		jb_mutex_unlock(&lock);
		zend_bailout();
	}
	zend_end_try();
	return started;
}

static bool extend_class_path(JNIEnv *env, void *context)
{
	start_request *request = context;

	jb_jvm_class_path_extend(env, &request->entries);
	return jb_jvm_check(env, "extending the class path", request->error);
}

static JNIEnv *serve(start_request *request)
{
	jb_error *error = request->error;

	jb_mutex_lock(&lock);
	bool ready = jb_jvm.is_running ? jb_jvm_options_match(&request->options, &jb_jvm.options, error)
								   : start_or_unlock(request, error);
	jb_mutex_unlock(&lock);

	JNIEnv *env = ready ? jb_jvm_attach_thread(error) : NULL;
	if (!env) {
		return NULL;
	}

	/* If an entry is refused, those in front of it have been admitted, and must still be added. */
	bool admitted = jb_jvm_class_path_admit(&request->found, error);
	jb_jvm_class_path_list_new(&request->found, &request->entries);
	bool extended = !request->entries.count || jb_gate_succeeded(jb_gate_run(env, extend_class_path, request), error);
	return admitted && extended ? env : NULL;
}

JNIEnv *jb_jvm_start_embedded(const jb_string_list *class_path, const jb_string_list *options, jb_error *error)
{
	start_request request = {.error = error};
	bool gathered = jb_gate_check_process(error) && jb_jvm_options_gather(&request.options, options, error)
		&& jb_jvm_class_path_gather(class_path, &request.found, error);
	JNIEnv *env = gathered ? serve(&request) : NULL;

	free(request.found.items);
	jb_string_list_free(&request.entries);
	jb_string_list_free(&request.options);
	return env;
}
