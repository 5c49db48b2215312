/* java.lang.System, Runtime and Thread. */

#include "host/builtins/builtins.h"
#include "host/bytecode/finalizers.h"
#include "host/bytecode/initializers.h"
#include "host/calls/run.h"
#include "host/env/monitor.h"
#include "host/env/strings.h"
#include "support/workers.h"

static jb_hosted_value get_variable(const jb_builtin_call *call)
{
	const jb_string *name = (const jb_string *) jb_require_argument(call, 0);
	const char *value = name ? getenv(name->utf) : NULL;

	return jb_hosted_object(value ? jb_string_from_text(call->env, value) : NULL);
}

static jb_hosted_value line_separator(const jb_builtin_call *call)
{
	return jb_hosted_object(jb_string_from_text(call->env, PHP_EOL));
}

static jb_hosted_value collect(const jb_builtin_call *call)
{
	jb_collect_and_finalize(call->env);
	return JB_NOTHING;
}

static jb_hosted_value identity_hash_code(const jb_builtin_call *call)
{
	return jb_result(call, jb_identity_hash(call->arguments[0].object));
}

static jb_hosted_value current_time(const jb_builtin_call *call)
{
	return jb_result(call, jb_wall_nanoseconds() / 1000000);
}

static jb_hosted_value nano_time(const jb_builtin_call *call)
{
	return jb_result(call, (jlong) jb_monotonic_nanoseconds());
}

static jb_hosted_value run_finalizers(const jb_builtin_call *call)
{
	jb_finalizers_run_now(call->env);
	return JB_NOTHING;
}

void jb_install_system(jb_class *class)
{
	static const jb_builtin_method methods[] = {
		{"getenv", "(" JB_STRING ")" JB_STRING, get_variable, JB_ACC_STATIC},
		{"getSecurityManager", "()Ljava/lang/SecurityManager;", jb_do_nothing, JB_ACC_STATIC},
		{"lineSeparator", "()" JB_STRING, line_separator, JB_ACC_STATIC},
		{"gc", "()V", collect, JB_ACC_STATIC},
		{"runFinalization", "()V", run_finalizers, JB_ACC_STATIC},
		{"identityHashCode", "(" JB_OBJECT ")I", identity_hash_code, JB_ACC_STATIC},
		{"currentTimeMillis", "()J", current_time, JB_ACC_STATIC},
		{"nanoTime", "()J", nano_time, JB_ACC_STATIC},
	};

	jb_add_builtins(class, methods, JB_COUNT(methods));
	jb_install_array_copy(class);
	jb_install_library_loading(class, JB_ACC_STATIC);
	jb_install_properties(class);
}

static jb_hosted_value count_processors(const jb_builtin_call *call)
{
	return jb_result(call, (jlong) jb_workers_available());
}

static jb_hosted_value total_memory(const jb_builtin_call *call)
{
	return jb_result(call, (jlong) jb_heap.bytes);
}

void jb_install_runtime(jb_class *class)
{
	static const jb_builtin_method methods[] = {
		{"availableProcessors", "()I", count_processors, 0},
		{"totalMemory", "()J", total_memory, 0},
		{"freeMemory", "()J", jb_do_nothing, 0},
	};

	jb_add_builtins(class, methods, JB_COUNT(methods));
	jb_install_library_loading(class, 0);
}

static jb_hosted_value current_thread(const jb_builtin_call *call)
{
	jb_env *env = call->env;
	jb_class *class = call->method->member.owner;

	if (!env->thread && jb_class_initialize(env, class)) {
		env->thread = jb_instance_new(class);
		jb_method_call_named(env, env->thread, JB_CONSTRUCTOR, "(Z)V", &(jb_hosted_value){.j = env->is_script});
	}
	return jb_hosted_object(jb_retain(env->thread));
}

/* NULL for a thread that has detached. */
static jb_env *env_of_thread(const jb_object *thread)
{
	jb_env *env = jb_envs;

	while (env && env->thread != thread) {
		env = env->next;
	}
	return env;
}

static jb_hosted_value interrupt(const jb_builtin_call *call)
{
	if (env_of_thread(call->self)) {
		jb_monitors_interrupt(env_of_thread(call->self));
	}
	return JB_NOTHING;
}

static jb_hosted_value is_interrupted(const jb_builtin_call *call)
{
	const jb_env *env = env_of_thread(call->self);
	return jb_result(call, env && env->is_interrupted);
}

static jb_hosted_value take_interruption(const jb_builtin_call *call)
{
	bool was_interrupted = call->env->is_interrupted;

	call->env->is_interrupted = false;
	return jb_result(call, was_interrupted);
}

static jb_hosted_value holds_lock(const jb_builtin_call *call)
{
	const jb_object *object = jb_require_argument(call, 0);
	return jb_result(call, object && object->annex && object->annex->monitor_owner == call->env);
}

void jb_install_thread(jb_class *class)
{
	static const jb_builtin_method methods[] = {
		{"currentThread", "()Ljava/lang/Thread;", current_thread, JB_ACC_STATIC},
		{"interrupt", "()V", interrupt, 0},
		{"isInterrupted", "()Z", is_interrupted, 0},
		{"interrupted", "()Z", take_interruption, JB_ACC_STATIC},
		{"holdsLock", "(" JB_OBJECT ")Z", holds_lock, JB_ACC_STATIC},
	};

	jb_add_builtins(class, methods, JB_COUNT(methods));
}
