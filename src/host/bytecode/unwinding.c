#include "host/bytecode/unwinding.h"

#include "host/bytecode/activations.h"
#include "host/bytecode/recovery.h"
#include "host/env/lacks.h"

/* Once the time is up, `finally` blocks get so many rounds of fuel. */
#define MOST_TIMEOUTS 64

static bool catches(const jb_handler *handler, jb_object *thrown, jb_lack lack)
{
	if (!handler->class_name || handler->closes_resource) {
		return true;
	}
	/* A class that has not been loaded has no instances. */
	jb_class *class = jb_lack_can_be_caught(lack) ? jb_class_named(handler->class_name) : NULL;
	return class && jb_is_instance(thrown, class);
}

static const jb_handler *handler_for(const jb_activation *activation, jb_object *thrown, jb_lack lack)
{
	const jb_routine *routine = activation->routine;
	uint32_t offset = activation->step->offset;

	for (const jb_handler *each = routine->handlers; each && each < routine->handlers + routine->handler_count;
		 each++) {
		if (offset >= each->start && offset < each->end && catches(each, thrown, lack)) {
			return each;
		}
	}
	return NULL;
}

/* A `finally` may return, or throw something else. The routine fails with what it holds all the same. */
static void hold(jb_activation *activation, jb_object *lack)
{
	jb_routine *routine = activation->routine->method->routine;

	if (routine->held) {
		routine->is_noted = true;
		jb_store(&activation->registers[routine->held].object, jb_retain(lack));
	}
}

jb_step *jb_find_handler(jb_env *env, jb_activation *activation, jb_hosted_value *result)
{
	/* A handler may lead back to what failed, with no loop. */
	if (--env->call_fuel < 0) {
		jb_refuel(env, false);
	}
	jb_lack lack = jb_lack_of(env->pending);
	bool is_overdue = lack == JB_LACK_TIME && env->timeouts > MOST_TIMEOUTS;
	const jb_handler *handler = is_overdue ? NULL : handler_for(activation, env->pending, lack);

	*result = JB_NOTHING;
	if (lack == JB_LACK_JDK || (lack != JB_LACK_TIME && (!handler || !handler->class_name))) {
		jb_step *resumed = jb_recover(env, activation, handler && !handler->class_name, result);
		if (!env->pending) {
			hold(activation, NULL);
			return resumed;
		}
	}
	if (!handler) {
		return NULL;
	}
	if (!jb_lack_can_be_caught(lack)) {
		hold(activation, env->pending);
	}
	jb_store(&activation->registers[activation->routine->caught].object, env->pending);
	env->pending = NULL;
	return handler->target;
}
