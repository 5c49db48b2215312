#include "host/env/env.h"

jb_env *jb_envs;

static JB_THREAD_LOCAL jb_env *current;
ZEND_TLS jb_env *own; /* the script's. A PHP thread keeps its env between requests, as some libraries do */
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
	env->serial = (++count * 0x9E3779B1U) << JB_TICKET_SERIAL_SHIFT;
	zend_hash_init(&env->monitors, 0, NULL, NULL, true);
	env->next = jb_envs;
	jb_envs = env;
	return env;
}

static jb_env *spare_env(void)
{
	jb_env *env = jb_envs;

	while (env && env->has_thread) {
		env = env->next;
	}
	return env ? env : new_env();
}

static void find_sole_script(void)
{
	uint32_t count = 0;

	for (jb_env *env = jb_envs; env; env = env->next) {
		if (env->is_script && env->in_use) {
			sole_script = env;
			count++;
		}
	}
	if (count != 1) {
		sole_script = NULL;
	}
}

static jb_env *open_env(jb_env *env, bool is_script)
{
	env->has_thread = true;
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
	own->timed_out = &EG(timed_out);
	find_sole_script();
	return own;
}

jb_env *jb_env_take(bool is_script)
{
	current = is_script ? own : open_env(spare_env(), false);
	return current;
}

void jb_env_give_back(jb_env *env)
{
	jb_store(&env->pending, NULL);
	jb_store(&env->returned, NULL);
	jb_error_clear(&env->error);
	jb_error_clear(&env->fatal_error);
	env->frame = (jb_frame){0};
	env->failed = false;
	env->fatal = false;
	env->library = NULL;
	env->depth = 0;
	env->upcalls = 0;
	env->due_floor = 0;
	env->is_interrupted = false;
	env->in_use = false;
	env->has_thread = env->is_script;
	current = NULL;
	if (env->is_script) {
		jb_blocks_trim();
		find_sole_script();
	}
}

void jb_env_end_thread(void)
{
	if (own && jb_client.is_php_thread()) {
		own->has_thread = false;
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
