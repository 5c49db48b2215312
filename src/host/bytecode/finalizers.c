#include "host/bytecode/finalizers.h"

#include "host/bytecode/activations.h"
#include "host/bytecode/interpreter.h"
#include "host/classes/loader.h"
#include "host/classes/string.h"
#include "host/env/exceptions.h"
#include "host/env/lacks.h"
#include "support/settings.h"

#define MOST_WAITING 1024

static jb_method *method_to_run(const jb_due *due, const char *name)
{
	static jb_method *methods[2];

	if (!methods[due->is_reference]) {
		jb_class *class = due->is_reference ? jb_jdk_class_named("java/lang/ref/Reference") : jb_core.object;
		methods[due->is_reference] = jb_as_method(jb_member_declared(class, name, "()V", 0));
	}
	return methods[due->is_reference];
}

static void run_one(jb_env *env, const jb_due *due)
{
	const char *name = due->is_reference ? "referentWasFreed" : "finalize";
	jb_method *method = jb_method_select(method_to_run(due, name), due->object->class);

	if (method) {
		jb_any_method(env, method, due->object, NULL);
	}
	/* Otherwise native memory would leak with nothing to say why. */
	if (env->pending && jb_lack_of(env->pending) == JB_LACK_JDK && !due->object->class->has_logged_finalizer) {
		const jb_string *message = jb_as_string(jb_instance_slot(env->pending, jb_message_field)->object);
		due->object->class->has_logged_finalizer = true;
		jb_env_log(env, message ? message->utf : name);
	}
	jb_store(&env->pending, NULL);
	jb_release(due->object);
}

static void run_some(jb_env *env, size_t first, size_t count)
{
	jb_due *taken = jb_due_take(first, count);
	jb_object *earlier = env->pending;
	size_t floor = env->due_floor;

	env->pending = NULL;
	env->due_floor = jb_due_count();
	for (size_t i = 0; i < count; i++) {
		run_one(env, &taken[i]);
	}
	env->due_floor = floor;
	env->pending = earlier;
	free(taken);
}

void jb_finalizers_run_now(jb_env *env)
{
	const size_t first = env->due_floor;
	const size_t made_before = jb_heap.finalizable_count;

	/* What finalisers free is finalised too; but those that make their like would never end. */
	while (jb_due_count() > first && jb_heap.finalizable_count - made_before < MOST_WAITING) {
		run_some(env, first, jb_due_count() - first);
	}
}

/* On a thread of its own, a finaliser would wait for the monitor. On this one it would walk in. */
static bool is_synchronized(const jb_env *env)
{
	return env->activation && zend_hash_num_elements(&env->monitors) > 0;
}

void jb_finalizers_run(jb_env *env)
{
	if (!is_synchronized(env)) {
		jb_finalizers_run_now(env);
	}
}

void jb_finalizers_keep_up(jb_env *env)
{
	if (jb_heap.due_count > MOST_WAITING && jb_due_count() > env->due_floor + MOST_WAITING && !is_synchronized(env)) {
		run_some(env, env->due_floor, jb_due_count() - env->due_floor - MOST_WAITING / 2);
	}
}

/* A JVM finalises nothing at its exit, and some libraries cannot bear it. */
static bool is_process_ending(const jb_env *env)
{
	return env->is_script && (EG(flags) & EG_FLAGS_IN_SHUTDOWN) && !EG(current_execute_data) && jb_is_command_line();
}

void jb_finalizers_run_without_php(jb_env *env)
{
	bool was_keeping_out = env->keeps_out_of_php;

	if (!env->bindings && !is_process_ending(env)) {
		env->keeps_out_of_php = true;
		jb_finalizers_run(env);
		env->keeps_out_of_php = was_keeping_out;
	}
}

void jb_collect_and_finalize(jb_env *env)
{
	jb_activations_drop_leftovers(env);
	jb_heap_collect();
	if (jb_due_count() > env->due_floor) {
		jb_finalizers_run_now(env);
		jb_heap_collect();
		jb_finalizers_run_now(env);
	}
}
