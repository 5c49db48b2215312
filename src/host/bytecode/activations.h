/* Entering and leaving routines, on a thread's stack of activations. What fails here throws, and gives NULL or false.
 */

#ifndef JB_HOST_BYTECODE_ACTIVATIONS_H
#define JB_HOST_BYTECODE_ACTIVATIONS_H

#include "host/classes/routine.h"
#include "host/env/env.h"

/* The rare parts of what follows. */
jb_routine *jb_routine_for(jb_env *env, jb_method *method);
jb_hosted_value *jb_activation_make_room(jb_env *env, const jb_routine *routine);
void jb_activation_note_entry(jb_env *env, jb_activation *activation);
jb_hosted_value jb_activation_note_exit(jb_env *env, jb_activation *activation, jb_hosted_value result);

/*
 * Does what cannot wait until bytecode returns, once it has used its fuel: so many loops and calls. Fails if the
 * script's time is up. Only at a loop may other threads and finalisers run.
 */
bool jb_refuel(jb_env *env, bool is_at_loop);

/* Empties the registers that a thread's routines are done with, so that they keep nothing alive. */
void jb_activations_drop_leftovers(jb_env *env);

/* Removes the activations that a jump has left. */
void jb_activations_abandon(jb_env *env);

/* Where the next activation's registers start. */
static zend_always_inline jb_hosted_value *jb_activations_top(const jb_env *env)
{
	jb_activation *activation = env->activation;
	return activation ? activation->registers + activation->routine->value_count : env->registers;
}

/* The caller fills in the parameters. */
static zend_always_inline jb_activation *jb_activation_push(jb_env *env, const jb_routine *routine)
{
	jb_hosted_value *top = jb_activations_top(env);
	size_t size = routine->object_count + JB_ACTIVATION_WORDS + routine->value_count;

	if (UNEXPECTED((uintptr_t) env->registers_end - (uintptr_t) top < size * sizeof(*top) || --env->call_fuel < 0)) {
		top = jb_activation_make_room(env, routine);
		if (!top) {
			return NULL;
		}
	}
	jb_values_clear(top, routine->object_count);
	jb_activation *activation = (jb_activation *) (top + routine->object_count);
	*activation = (jb_activation){env->activation, routine, routine->steps, NULL};
	env->activation = activation;
	return activation;
}

static zend_always_inline jb_activation *jb_activation_enter(jb_env *env, jb_activation *activation)
{
	if (UNEXPECTED(activation->routine->is_noted || env->watched)) {
		jb_activation_note_entry(env, activation);
	}
	return activation;
}

/* For a call from another routine, which has these registers. */
static zend_always_inline jb_activation *jb_activation_call(
	jb_env *env, const jb_routine *routine, const jb_site *site, const jb_hosted_value *registers)
{
	jb_activation *activation = jb_activation_push(env, routine);

	if (UNEXPECTED(!activation)) {
		return NULL;
	}
	for (uint32_t i = 0; i < site->count; i++) {
		activation->registers[i] = registers[site->arguments[i]];
	}
	return jb_activation_enter(env, activation);
}

/* For a call from anything else. */
static zend_always_inline jb_activation *jb_activation_begin(
	jb_env *env, jb_method *method, jb_object *self, const jb_hosted_value *arguments)
{
	const jb_routine *routine = EXPECTED(method->routine) ? method->routine : jb_routine_for(env, method);
	jb_activation *activation = EXPECTED(routine) ? jb_activation_push(env, routine) : NULL;

	if (UNEXPECTED(!activation)) {
		return NULL;
	}
	jb_hosted_value *parameters = activation->registers;
	if (!(method->member.flags & JB_ACC_STATIC)) {
		(parameters++)->object = self;
	}
	for (uint32_t i = 0; i < method->parameter_count; i++) {
		parameters[i] = arguments[i];
	}
	activation->native_caller = env->frame.method;
	env->frame.method = NULL;
	return jb_activation_enter(env, activation);
}

static zend_always_inline void jb_activation_pop(jb_env *env, jb_activation *activation)
{
	const jb_hosted_value *objects = (jb_hosted_value *) activation - activation->routine->object_count;

	env->activation = activation->caller;
	for (; objects < (jb_hosted_value *) activation; objects++) {
		jb_release(objects->object);
	}
}

/* These two end those, and pass on the result. */
static zend_always_inline jb_hosted_value jb_activation_leave(
	jb_env *env, jb_activation *activation, jb_hosted_value result)
{
	if (UNEXPECTED(activation->routine->is_noted || env->watched)) {
		result = jb_activation_note_exit(env, activation, result);
	}
	jb_activation_pop(env, activation);
	return result;
}

static zend_always_inline jb_hosted_value jb_activation_end(
	jb_env *env, jb_activation *activation, jb_hosted_value result)
{
	env->frame.method = activation->native_caller;
	return jb_activation_leave(env, activation, result);
}

#endif
