#include "host/bytecode/activations.h"

#include "host/bytecode/finalizers.h"
#include "host/bytecode/translator.h"
#include "host/check/trace.h"
#include "host/env/exceptions.h"
#include "host/env/lacks.h"
#include "host/env/monitor.h"
#include "host/env/objects.h"

/* Room for some 20,000 ordinary calls, as a JVM's usual stack has. Only the pages that are used take memory. */
#define STACK_SIZE ((size_t) 2 << 20)

/* Enough for a millisecond or less. */
#define FUEL 20000

jb_routine *jb_routine_for(jb_env *env, jb_method *method)
{
	jb_error error = {0};

	if (!jb_translate(method, &error)) {
		jb_env_throw(env, "java/lang/VerifyError", JB_METHOD_FORMAT ": %s", JB_METHOD_PARTS(method), error.message);
		jb_error_clear(&error);
	}
	return method->routine;
}

jb_hosted_value *jb_activation_make_room(jb_env *env, const jb_routine *routine)
{
	if (!env->registers) {
		env->registers = pecalloc(1, STACK_SIZE, true);
		env->registers_end = env->registers + STACK_SIZE / sizeof(jb_hosted_value);
	}
	if (env->call_fuel < 0 && !jb_refuel(env, false)) {
		return NULL;
	}
	jb_hosted_value *top = jb_activations_top(env);
	if ((size_t) (env->registers_end - top) < routine->object_count + JB_ACTIVATION_WORDS + routine->value_count) {
		jb_env_throw(env, "java/lang/StackOverflowError", NULL);
		return NULL;
	}
	return top;
}

static bool is_out_of_time(jb_env *env)
{
	const jb_env *script = jb_env_script(env);
	return script && (env->is_script || env->upcalls > 0) && zend_atomic_bool_load(script->timed_out);
}

bool jb_refuel(jb_env *env, bool is_at_loop)
{
	env->call_fuel = FUEL;
	env->loop_fuel = is_at_loop ? FUEL : env->loop_fuel;
	env->timeouts = is_out_of_time(env) ? env->timeouts + 1 : 0;
	if (env->timeouts > 0) {
		jb_env_throw(env, "java/lang/Error", "the script's time is up");
		return jb_lack_mark(env, JB_LACK_TIME);
	}
	jb_collect_if_grown();
	if (is_at_loop) {
		jb_finalizers_keep_up(env);
		jb_lock_yield();
	}
	return true;
}

static jb_object *lock_of(const jb_activation *activation)
{
	const jb_method *method = activation->routine->method;
	return method->member.flags & JB_ACC_STATIC ? &method->member.owner->object : activation->registers[0].object;
}

void jb_activation_note_entry(jb_env *env, jb_activation *activation)
{
	const jb_method *method = activation->routine->method;

	if (env->watched) {
		jb_trace_enter_bytecode(env, method, activation->registers + !(method->member.flags & JB_ACC_STATIC));
	}
	if (activation->routine->is_synchronized) {
		jb_monitor_enter(env, lock_of(activation));
	}
}

jb_hosted_value jb_activation_note_exit(jb_env *env, jb_activation *activation, jb_hosted_value result)
{
	const jb_routine *routine = activation->routine;
	const jb_method *method = routine->method;
	jb_object *lack = routine->held ? activation->registers[routine->held].object : NULL;

	if (routine->is_synchronized) {
		jb_monitor_exit(env, lock_of(activation));
	}
	if (lack) {
		jb_store(&env->pending, jb_retain(lack));
	}
	if (env->pending) {
		jb_release(method->member.type == JB_TYPE_OBJECT ? result.object : NULL);
		result = JB_NOTHING;
	}
	if (env->watched) {
		jb_trace_leave_bytecode(env, method, result);
	}
	return result;
}

void jb_activations_drop_leftovers(jb_env *env)
{
	for (jb_activation *each = env->activation; each; each = each->caller) {
		const jb_site *site = jb_call_site_of(each->step);
		for (uint32_t i = 0; site && i < each->routine->object_count; i++) {
			uint32_t slot = each->routine->heights[i] - 1;
			if (slot < 64 && (site->leftovers >> slot & 1)) {
				jb_store(&each->registers[JB_OBJECT_REGISTER(i)].object, NULL);
			}
		}
	}
}

void jb_activations_abandon(jb_env *env)
{
	while (env->activation) {
		jb_activation_pop(env, env->activation);
	}
}
