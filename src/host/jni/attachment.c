#include "host/jni/attachment.h"

#include "host/bytecode/activations.h"
#include "host/bytecode/finalizers.h"
#include "host/bytecode/initializers.h"
#include "host/check/guarded_copy.h"
#include "host/check/trace.h"
#include "host/check/watch.h"
#include "host/env/arrays.h"
#include "host/env/bindings.h"
#include "host/env/monitor.h"
#include "host/env/references.h"
#include "host/jni/table.h"

/* A copy that checking handed out must come back through the same table, even if checking is off by then. */
static void choose_table(jb_env *env, bool traces)
{
	env->watched = env->watch.checks || traces || jb_guarded_copies_exist();
	env->functions = env->watched ? jb_watched_table() : &jb_plain_table.standard;
	jb_locals_set_fast_call_limit(env);
}

void jb_watch_set_checks(jb_env *env, bool checks)
{
	env->watch.checks = checks;
	choose_table(env, env->watch.trace != NULL);
}

void jb_watch_set_trace(jb_env *env, FILE *trace)
{
	jb_trace_close(env->watch.trace);
	env->watch.trace = trace;
	choose_table(env, trace != NULL);
}

static void detach_exiting_thread(void)
{
	jb_lock();
	if (jb_env_current()) {
		jb_detach(jb_env_current());
	}
	jb_env_end_thread();
	jb_unlock();
}

jb_env *jb_attach(bool is_script)
{
	static uint32_t thread_count;
	jb_env *env = jb_env_take(is_script);
	const jb_env *script = jb_env_script(env);

	jb_thread_on_exit(detach_exiting_thread);
	if (!is_script) {
		env->watch.checks = script && script->watch.checks;
		env->watch.thread_number = ++thread_count;
		choose_table(env, script && script->watch.trace);
	}
	return env;
}

/* Its thread's locals go with the thread, and so nothing is left for the next request. */
static void finalize_last_objects(jb_env *env)
{
	jb_locals_drop(env, 0);
	jb_store(&env->pending, NULL);
	jb_store(&env->thread, NULL);
	env->frame = (jb_frame){0};
	env->due_floor = 0;
	jb_finalizers_run_without_php(env);
	jb_store(&env->thread, NULL);
}

void jb_detach(jb_env *env)
{
	jb_env_unbind(env, NULL);
	jb_activations_abandon(env);
	jb_initializers_abandon(env);
	jb_monitors_abandon(env);
	jb_arrays_end_loans(env, false);
	finalize_last_objects(env);
	jb_watch_stop(env);
	jb_locals_free(env);
	jb_env_give_back(env);
}
