#include "host/env/env.h"

#include "host/check/watch.h"
#include "host/env/arrays.h"
#include "host/env/exceptions.h"
#include "host/env/monitor.h"
#include "host/env/references.h"
#include "host/heap/lock.h"
#include "host/jni/table.h"
#include "host/libraries/library.h"
#include "host/libraries/registry.h"

const jb_runtime_client *jb_host_client;

static JB_THREAD_LOCAL jb_env *current;
ZEND_TLS jb_env *own; /* the script's. A PHP thread keeps its env between requests, as some libraries do */
static jb_env *envs;
static jb_env *sole_script;

jb_env *jb_env_current(void)
{
	return current;
}

static jb_env *new_env(void)
{
	static uintptr_t count;
	jb_env *env = pecalloc(1, sizeof(*env), true);

	/* Serials start far apart, so that one thread's local reference is stale on another. */
	env->serial = (++count * 0x9E3779B1U) << JB_HANDLE_SERIAL_SHIFT;
	zend_hash_init(&env->monitors, 0, NULL, NULL, true);
	env->watch = JB_ARENA_NEW(&jb_permanent, jb_watch, 1);
	env->next = envs;
	envs = env;
	return env;
}

static jb_env *spare_env(void)
{
	jb_env *env = envs;

	while (env && env->has_thread) {
		env = env->next;
	}
	return env ? env : new_env();
}

static void find_sole_script(void)
{
	uint32_t count = 0;

	for (jb_env *env = envs; env; env = env->next) {
		if (env->is_script && env->in_use) {
			sole_script = env;
			count++;
		}
	}
	if (count != 1) {
		sole_script = NULL;
	}
}

static void detach_exiting_thread(void)
{
	jb_lock();
	if (current) {
		jb_env_detach(current);
	}
	if (own && jb_host_client->is_php_thread()) {
		own->has_thread = false;
	}
	jb_unlock();
}

/* Only the thread that forked goes on in the child, and it must not wait for the others. */
static void start_child(void)
{
	jb_monitors_forget_waiters();
	for (jb_env *env = envs; env; env = env->next) {
		if (env != current) {
			jb_monitors_abandon(env);
		}
	}
}

void jb_envs_start(void)
{
	jb_lock_start();
	jb_thread_on_fork(start_child);
}

static jb_env *open_env(jb_env *env, bool is_script)
{
	env->has_thread = true;
	env->functions = &jb_plain_table.standard;
	env->is_script = is_script;
	env->in_use = true;
	env->stack_size = 0;
	return env;
}

jb_env *jb_env_of_request(void)
{
	return own && own->in_use ? own : NULL;
}

jb_env *jb_env_begin_request(void)
{
	own = open_env(own ? own : spare_env(), true);
	find_sole_script();
	return own;
}

jb_env *jb_env_attach(bool is_script)
{
	current = is_script ? own : open_env(spare_env(), false);
	jb_thread_on_exit(detach_exiting_thread);
	return current;
}

void jb_env_detach(jb_env *env)
{
	jb_watch_stop(env);
	jb_registry_unbind(env, NULL);
	jb_monitors_abandon(env);
	jb_store(&env->pending, NULL);
	jb_store(&env->returned, NULL);
	jb_arrays_end_loans(env, false);
	jb_locals_drop(env, 0);
	jb_locals_free(env);
	jb_error_clear(&env->error);
	jb_error_clear(&env->last_words);
	env->frame = (jb_frame){0};
	env->failed = false;
	env->fatal = false;
	env->library = NULL;
	env->depth = 0;
	env->upcalls = 0;
	env->in_use = false;
	env->has_thread = env->is_script;
	current = NULL;
	if (env->is_script) {
		jb_blocks_trim();
		find_sole_script();
	}
}

jb_env *jb_env_script(jb_env *env)
{
	return env->is_script ? env : sole_script;
}

jb_library *jb_env_library(const jb_env *env)
{
	return env->frame.method ? env->frame.method->native.library : env->library;
}

/* Whose take_error() will be asked: PHP is running on a native thread only during an upcall. */
static jb_env *error_keeper(jb_env *env)
{
	return env->upcalls > 0 ? env : jb_env_script(env);
}

bool jb_env_keeper_has_failed(jb_env *env)
{
	const jb_env *keeper = error_keeper(env);
	return keeper && keeper->failed;
}

static void hand_over(jb_env *keeper, jb_error *error)
{
	if (!keeper) {
		(void) fprintf(stderr, "jnibridge: %s\n", error->message);
	} else if (!keeper->failed) {
		keeper->error = *error;
		keeper->failed = true;
		*error = (jb_error){0};
	}
	jb_error_clear(error);
}

bool jb_env_record(jb_env *env, jb_error *error)
{
	const char *class_name = error->kind == JB_ERROR_JNI ? "java/lang/Error" : "java/lang/UnsatisfiedLinkError";

	jb_env_throw(env, class_name, "%s", error->message);
	hand_over(error_keeper(env), error);
	return false;
}

bool jb_env_fail(jb_env *env, jb_error_kind kind, const char *format, ...)
{
	jb_error error = {0};
	va_list arguments;

	va_start(arguments, format);
	jb_fail_va(&error, kind, format, arguments);
	va_end(arguments);
	return jb_env_record(env, &error);
}

static void append_place(const jb_env *env, jb_error *error)
{
	const jb_method *method = env->frame.method;

	if (method && method->member.owner) {
		jb_error_append(error, ", in " JB_METHOD_FORMAT, JB_METHOD_PARTS(method));
	} else if (method) {
		jb_error_append(error, ", in %s of %s", method->member.name, method->native.library->name);
	} else if (env->library) {
		jb_error_append(error, ", on a thread of %s", env->library->name);
	}
}

bool jb_misuse(jb_env *env, const char *format, ...)
{
	jb_error cause = {0};
	jb_error error = {0};
	va_list arguments;

	va_start(arguments, format);
	jb_fail_va(&cause, JB_ERROR_JNI, format, arguments);
	va_end(arguments);
	jb_fail(&error, JB_ERROR_JNI, "%s: %s", env->function, cause.message);
	jb_error_clear(&cause);
	append_place(env, &error);
	return jb_env_record(env, &error);
}

void jb_env_end_request(jb_env *env, jb_error *error)
{
	/* Nothing else could free the message once control has jumped. */
	jb_error_clear(&env->last_words);
	env->last_words = *error;
	*error = (jb_error){0};

	/* Shutdown functions and destructors go on using this env, with the abandoned frames still in it. */
	jb_arrays_end_loans(env, true);
	jb_store(&env->pending, NULL);
	jb_error_clear(&env->error);
	jb_watch_forget_calls(env);
	env->frame.method = NULL;
	env->failed = false;
	env->fatal = false;
	jb_unlock();
	jb_host_client->fatal(env->last_words.message);
	abort();
}

void jb_fatal_error(jb_env *env, const char *message)
{
	jb_library *library = jb_env_library(env);
	jb_env *keeper = error_keeper(env);
	jb_error error = {0};

	jb_fail(&error, JB_ERROR_JNI, "JNI FatalError: %s", message ? message : "no message");
	append_place(env, &error);
	if (library) {
		jb_library_refuse(library);
	}
	if (keeper == env && env == current) {
		jb_env_end_request(env, &error);
	}
	if (keeper) {
		jb_error_clear(&keeper->error);
		keeper->failed = false;
		keeper->fatal = true;
	}
	hand_over(keeper, &error);
	jb_unlock();
	jb_thread_exit();
}
