#include "jvm/start/start.h"

#include "jvm/callbacks/natives.h"
#include "jvm/calls/strings.h"
#include "jvm/classes/class_path.h"
#include "jvm/core/attachment.h"
#include "jvm/core/by_name.h"
#include "jvm/core/gate.h"
#include "jvm/heap/usage.h"
#include "jvm/process/argument_filter.h"
#include "jvm/process/guard.h"
#include "jvm/process/library_guard.h"
#include "jvm/process/standard_streams.h"
#include "jvm/process/watchdog.h"
#include "jvm/start/create.h"
#include "jvm/start/home.h"
#include "jvm/start/option_words.h"
#include "jvm/start/options.h"
#include "support/settings.h"

#define OLDEST_VERSION 11

typedef struct {
	jb_gathering found;
	jb_string_list entries; /* those of them that are new to the JVM */
	jb_string_list options;
	jb_error *error;
} start_request;

static jb_mutex lock = JB_MUTEX_INITIALIZER;
static jb_error setup_failure;

/* The JVM is about to bind a native method to `code`, and lets other code take its place. */
static void JNICALL on_native_bind(jvmtiEnv *tools, JNIEnv *env, jthread thread, jmethodID id, void *code, void **bound)
{
	*bound = jb_jvm_guarded_native(code);
	jb_jvm_filter_arguments(env, id, bound);
	jb_jvm_note_binding(id, code, bound);
}

static bool open_tools(jb_error *error)
{
	const jvmtiCapabilities capabilities = {.can_tag_objects = 1, .can_generate_native_method_bind_events = 1};
	const jvmtiEventCallbacks callbacks = {
		.ThreadStart = jb_jvm_on_thread_start,
		.NativeMethodBind = on_native_bind,
	};
	jint version;

	jb_jvm.tools = jb_jvm_new_tools(capabilities);
	if (!jb_jvm.tools || !JB_JVMTI(GetVersionNumber, &version)
		|| !JB_JVMTI(SetEventCallbacks, &callbacks, sizeof(callbacks))
		|| !JB_JVMTI(SetEventNotificationMode, JVMTI_ENABLE, JVMTI_EVENT_THREAD_START, NULL)
		|| !JB_JVMTI(SetEventNotificationMode, JVMTI_ENABLE, JVMTI_EVENT_NATIVE_METHOD_BIND, NULL)) {
		return jb_fail(error, JB_ERROR_LINK, "The JVM in %s lacks the tool interface (JVMTI)", jb_jvm.home);
	}
	jb_jvm.version = (version & JVMTI_VERSION_MASK_MAJOR) >> JVMTI_VERSION_SHIFT_MAJOR;
	return jb_jvm.version >= OLDEST_VERSION
		|| jb_fail(error, JB_ERROR_LINK, "The JVM in %s is older than Java %d", jb_jvm.home, OLDEST_VERSION);
}

static jobject keep_loader(JNIEnv *env, const char *getter)
{
	jclass loaders = jb_jvm_class(env, "java/lang/ClassLoader");
	jobject loader = jb_jvm_call_static(env, loaders, getter, "()Ljava/lang/ClassLoader;").l;

	return loader ? (*env)->NewGlobalRef(env, loader) : NULL;
}

static bool set_up(JNIEnv *env, void *context)
{
	start_request *request = context;

	if (!open_tools(&setup_failure)) {
		return false;
	}
	jb_jvm.object_class = (*env)->NewGlobalRef(env, jb_jvm_class(env, "java/lang/Object"));
	jb_jvm.enum_class = (*env)->NewGlobalRef(env, jb_jvm_class(env, "java/lang/Enum"));
	jb_jvm.system_loader = keep_loader(env, "getSystemClassLoader");
	jb_jvm.platform_loader = keep_loader(env, "getPlatformClassLoader");
	jb_jvm.checks_jni = jb_jvm_options_have_jni_checked(&request->options);
	jb_jvm_strings_start(env);
	jb_jvm_guard_process(env);
	jb_jvm_guard_libraries(env);
	jb_jvm_watch_heap(env);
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
	JNIEnv *env = jb_jvm_create(jb_jvm.home, &all, request->error);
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

static bool match_running_options(const jb_string_list *options, jb_error *error)
{
	for (size_t i = 0; i < options->count; i++) {
		if (!jb_string_list_contains(&jb_jvm.options, options->items[i])) {
			char *listed = jb_string_list_join(&jb_jvm.options, " ");
			jb_fail(error, JB_ERROR_JNI,
				"The JVM is already running without the option \"%s\", and options apply only at its start; it has %s",
				options->items[i], *listed ? listed : "none");
			free(listed);
			return false;
		}
	}
	return true;
}

static bool extend_class_path(JNIEnv *env, void *context)
{
	start_request *request = context;

	jb_jvm_class_path_extend(env, &request->entries);
	return jb_jvm_check(env, "extending the class path", request->error);
}

static bool may_start(jb_error *error)
{
	if (CG(compiler_options) & ZEND_COMPILE_PRELOAD) {
		return jb_fail(error, JB_ERROR_JNI,
			"The JVM cannot start during preloading: it would not survive the fork that makes each worker");
	}
	return jb_native_code_allowed(error) && jb_gate_check_process(error);
}

static bool gather_options(start_request *request, const jb_string_list *given)
{
	jb_string_list words = {0};
	bool read = jb_jvm_words_of_setting(&words, request->error);

	jb_string_list_add_all(&words, given);
	read = read && jb_jvm_options_of_words(&request->options, &words, request->error);
	jb_string_list_free(&words);
	return read;
}

static JNIEnv *serve(start_request *request)
{
	jb_error *error = request->error;

	jb_mutex_lock(&lock);
	bool ready = jb_jvm.is_running ? match_running_options(&request->options, error) : start_or_unlock(request, error);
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

JNIEnv *jb_jvm_start(const jb_string_list *class_path, const jb_string_list *options, jb_error *error)
{
	start_request request = {.error = error};
	bool gathered = may_start(error) && gather_options(&request, options)
		&& jb_jvm_class_path_gather(class_path, &request.found, error);
	JNIEnv *env = gathered ? serve(&request) : NULL;

	free(request.found.items);
	jb_string_list_free(&request.entries);
	jb_string_list_free(&request.options);
	return env;
}
