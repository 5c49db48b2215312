#include "host/check/watch.h"

#include "host/check/check.h"
#include "host/check/guarded_copy.h"
#include "host/check/trace.h"
#include "host/env/errors.h"

void jb_watch_stop(jb_env *env)
{
	if (env->watch.checks && !env->is_script) {
		jb_check_pointers(env);
	}
	jb_watch_forget_calls(env);
	jb_trace_close(env->watch.trace);
	env->watch.trace = NULL;
}

void jb_watch_forget_calls(jb_env *env)
{
	jb_guarded_copies_disown(env, 0);
	env->watch.call = (jb_watched_call){0};
}

void jb_watch_enter(jb_env *env, jb_watched_call *outer, const jvalue *arguments)
{
	jb_trace_enter(env, arguments);
	*outer = env->watch.call;
	env->watch.call = (jb_watched_call){.base = env->top, .level = outer->level + 1};
}

void jb_watch_leave(jb_env *env, const jb_watched_call *outer, jvalue result)
{
	if (env->watch.checks) {
		jb_check_return(env, result);
	}
	env->watch.call = *outer;
	jb_trace_leave(env, result);
}

bool jb_watch_before(jb_env *env, jb_observation *call)
{
	bool is_own_env = env == jb_env_current();

	jb_lock();
	call->is_ignored = is_own_env && !env->frame.method && (env->is_script || env->upcalls > 0);
	if (call->is_ignored) {
		jb_unlock();
		return true;
	}
	bool may_run = is_own_env || !env->watch.checks || (call->traits & JB_JUMPS);

	env->function = call->name;
	call->earlier_exception = env->pending;
	if (!may_run) {
		jb_misuse(env, env->in_use ? "the JNIEnv belongs to another thread" : "the JNIEnv's thread has detached");
		if (call->traits & JB_STATUS) {
			JB_OPERAND_AS(jint, call->result) = JNI_ERR;
		}
	} else {
		jb_trace_before(env, call);
		if (env->watch.checks) {
			jb_check_before(env, call);
		}
		if (call->traits & JB_RELEASES) {
			jb_guarded_copy_take_back(env, call);
		}
	}
	jb_unlock();
	return may_run;
}

void jb_watch_after(jb_env *env, jb_observation *call)
{
	if (call->is_ignored) {
		return;
	}
	jb_lock();
	env->function = call->name;
	if (env->watch.checks) {
		jb_check_after(env, call);
	}
	jb_trace_after(env, call);
	jb_unlock();
}
