#include "host/env/monitor.h"

#include "host/env/exceptions.h"

#define NANOSECONDS_PER_MILLISECOND 1000000

/* All monitors share one condition: each waiter checks its own. */
static jb_condition changed = JB_CONDITION_INITIALIZER;

static bool script_is_wanted;

static void acquire(jb_env *env, jb_annex *annex, uint32_t entries)
{
	while (annex->monitor_owner) {
		jb_lock_wait(&changed, 0);
	}
	annex->monitor_owner = env;
	annex->monitor_entries = entries;
}

static void surrender(jb_annex *annex)
{
	annex->monitor_owner = NULL;
	jb_condition_wake_all(&changed);
}

void jb_monitor_enter(jb_env *env, jb_object *object)
{
	jb_annex *annex = jb_annex_of(object);

	if (annex->monitor_owner == env) {
		annex->monitor_entries++;
		return;
	}
	jb_retain(object);
	acquire(env, annex, 1);
	zend_hash_index_add_ptr(&env->monitors, jb_address_key(object), object);
}

static bool require_owner(jb_env *env, const jb_object *object)
{
	return (object->annex && object->annex->monitor_owner == env)
		|| jb_env_throw(env, "java/lang/IllegalMonitorStateException", "current thread is not owner");
}

bool jb_monitor_exit(jb_env *env, jb_object *object)
{
	if (!require_owner(env, object)) {
		return false;
	}
	if (--object->annex->monitor_entries == 0) {
		zend_hash_index_del(&env->monitors, jb_address_key(object));
		surrender(object->annex);
		jb_release(object);
	}
	return true;
}

/* Wakes every waiter: Java allows one to wake for no reason. */
bool jb_monitor_notify(jb_env *env, jb_object *object)
{
	if (!require_owner(env, object)) {
		return false;
	}
	object->annex->notifications++;
	jb_condition_wake_all(&changed);
	return true;
}

static bool is_interrupted(const jb_env *env)
{
	return env->is_interrupted || (script_is_wanted && env->is_script) || env->failed;
}

bool jb_monitor_wait(jb_env *env, jb_object *object, jlong milliseconds)
{
	if (!require_owner(env, object)) {
		return false;
	}
	jb_annex *annex = object->annex;
	uint32_t entries = annex->monitor_entries;
	uint32_t notifications = annex->notifications;
	uint64_t start = jb_monotonic_nanoseconds();
	jlong left = milliseconds;

	surrender(annex);
	while (annex->notifications == notifications && (milliseconds == 0 || left > 0) && !is_interrupted(env)) {
		jb_lock_wait(&changed, milliseconds == 0 ? 0 : (unsigned) MIN(left, INT32_MAX));
		left = milliseconds - (jlong) ((jb_monotonic_nanoseconds() - start) / NANOSECONDS_PER_MILLISECOND);
	}
	acquire(env, annex, entries);
	if (env->is_interrupted) {
		env->is_interrupted = false;
		return jb_env_throw(env, "java/lang/InterruptedException", NULL);
	}
	/* The thread that it waits for may be the one that has failed. */
	if (env->failed) {
		return jb_env_throw(env, "java/lang/Error", "%s", env->error.message);
	}
	return !is_interrupted(env)
		|| jb_env_throw(env, "java/lang/InterruptedException", "a callback has ended the script");
}

void jb_monitors_interrupt(jb_env *env)
{
	env->is_interrupted = true;
	jb_condition_wake_all(&changed);
}

void jb_monitors_wake_all(void)
{
	jb_condition_wake_all(&changed);
}

void jb_monitors_wake_script(bool is_wanted)
{
	script_is_wanted = is_wanted;
	jb_condition_wake_all(&changed);
}

void jb_monitors_abandon(jb_env *env)
{
	jb_object *object;

	ZEND_HASH_FOREACH_PTR(&env->monitors, object) {
		/* It may have given the monitor up to wait, and never come back. */
		if (object->annex->monitor_owner == env) {
			surrender(object->annex);
		}
		jb_release(object);
	}
	ZEND_HASH_FOREACH_END();
	zend_hash_clean(&env->monitors);
}

void jb_monitors_after_fork(void)
{
	changed = (jb_condition) JB_CONDITION_INITIALIZER;
	for (jb_env *env = jb_envs; env; env = env->next) {
		if (env != jb_env_current()) {
			jb_monitors_abandon(env);
		}
	}
}
