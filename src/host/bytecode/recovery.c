#include "host/bytecode/recovery.h"

#include "host/bytecode/loaders.h"
#include "host/bytecode/skipped_code.h"
#include "host/classes/loader.h"
#include "host/classes/source.h"
#include "host/classes/string.h"
#include "host/env/exceptions.h"
#include "host/env/lacks.h"

/* Drops the failure for which a part of a method's code is left out. */
static void skip(jb_env *env, const jb_method *method, jb_stretch part)
{
	jb_object *lack = jb_lack_behind(env->pending);
	jb_object *cause = lack ? lack : env->pending;
	const jb_string *message = jb_as_string(jb_instance_slot(cause, jb_message_field)->object);
	bool is_initializer = method == method->member.owner->initializer;
	const char *why = jb_lack_of(cause) == JB_LACK_CLASS ? " needs a class that is not on the class path: "
														 : " could not run in full. ";

	jb_unset_fields_of(method, part,
		jb_arena_join(
			&jb_permanent, is_initializer ? "its initialiser" : "its loader", why, message ? message->utf : ""));
	jb_store(&env->pending, NULL);
}

void jb_recover_initializer(jb_env *env, jb_class *class)
{
	if (class->initializer) {
		skip(env, class->initializer, (jb_stretch){0, UINT32_MAX});
	}
	jb_store(&env->pending, NULL);
}

/* Notes that the code between two offsets cannot be parted. */
static void tie(uint32_t *reach, uint32_t one, uint32_t other)
{
	reach[MIN(one, other)] = MAX(reach[MIN(one, other)], MAX(one, other));
}

void jb_find_ties(const jb_code *code, uint32_t *reach)
{
	uint32_t *stores = pecalloc(code->max_locals + 1U, sizeof(uint32_t), true);
	jb_instruction instruction;
	uint32_t local;

	for (uint32_t offset = 0; offset < code->length; offset += instruction.size) {
		jb_code_decode(code, offset, &instruction, NULL);
		jb_opcode general = jb_instruction_local(&instruction, &local);
		if (general >= JB_OP_ISTORE) {
			stores[MIN(local, code->max_locals)] = offset;
		} else if (general != JB_OP_NOP) {
			tie(reach, stores[MIN(local, code->max_locals)], offset);
		} else if (jb_instruction_branches(&instruction)) {
			/* A jump forward may land on the next statement. */
			uint32_t target = (uint32_t) instruction.operand;
			tie(reach, offset, target > offset ? target - 1 : target);
		}
	}
	for (size_t i = 0; i < code->handler_count; i++) {
		const uint8_t *handler = code->handlers + i * JB_HANDLER_SIZE;
		tie(reach, jb_load_u2(handler), jb_load_u2(handler + 4));
	}
	pefree(stores, true);
}

/* The outermost statement that has this offset, of those that start at `from` or later. */
static jb_stretch statement_around(const jb_routine *routine, uint32_t offset, uint32_t from)
{
	jb_code code;

	jb_method_code(routine->method, &code, NULL);
	uint32_t *reach = pecalloc(code.length, sizeof(uint32_t), true);
	jb_stretch found = {from, code.length};
	uint32_t furthest = 0;

	jb_find_ties(&code, reach);
	for (uint32_t next = from; next < found.end; next++) {
		if (routine->starts_statement[next] && next > furthest) {
			*(next <= offset ? &found.start : &found.end) = next;
		}
		furthest = MAX(furthest, reach[next]);
	}
	pefree(reach, true);
	return found;
}

static jb_step *step_from(const jb_routine *routine, uint32_t offset)
{
	for (jb_step *step = routine->steps; step < routine->steps + routine->step_count; step++) {
		if (step->offset >= offset) {
			return step;
		}
	}
	return NULL;
}

/* Goes on after a load, as if that had been reached and had succeeded. */
static jb_step *pass_over(jb_env *env, jb_activation *activation, jb_step *load)
{
	jb_method *method = activation->routine->method;

	skip(env, method, (jb_stretch){activation->step->offset, load->offset});
	method->routine->passed_load = load->offset;
	if (jb_call_gives_truth(method->routine, load)) {
		activation->registers[load->to].j = true;
	}
	return load + 1;
}

static jb_step *recover_in_initializer(jb_env *env, jb_activation *activation)
{
	const jb_routine *routine = activation->routine;
	jb_stretch statement = statement_around(routine, activation->step->offset, 0);
	jb_step *load = jb_next_load(routine, activation->step);

	if (load && load->offset < statement.end && jb_lack_of(env->pending) == JB_LACK_JDK) {
		return pass_over(env, activation, load);
	}
	skip(env, routine->method, statement);
	return step_from(routine, statement.end);
}

/* Tidying up after a load that was passed over stumbles over the files that were never opened. */
static bool is_aftermath(const jb_env *env, const jb_activation *activation)
{
	uint32_t load = activation->routine->passed_load;
	bool is_null_pointer = strcmp(env->pending->class->name, "java/lang/NullPointerException") == 0;

	return load > 0 && activation->step->offset > load && (is_null_pointer || jb_lack_of(env->pending) == JB_LACK_JDK);
}

static bool leaves(const jb_step *step)
{
	return (step->action >= JB_OP_IRETURN && step->action <= JB_OP_RETURN) || step->action == JB_OP_ATHROW;
}

static jb_step *recover_in_aftermath(jb_env *env, const jb_activation *activation, jb_hosted_value *result)
{
	const jb_routine *routine = activation->routine;
	jb_stretch statement = statement_around(routine, activation->step->offset, routine->passed_load + 1U);
	jb_step *next = step_from(routine, statement.end);

	skip(env, routine->method, statement);
	result->j = true;
	return next && !leaves(next - 1) ? next : NULL;
}

/* One that loads the library itself may give up looking for it. What it says of its arguments still counts. */
static bool has_given_up(const jb_env *env, jb_method *method)
{
	return jb_loads_directly(method)
		&& (method->parameter_count == 0 || jb_is_instance(env->pending, jb_jdk_class_named("java/lang/Error")));
}

static jb_step *recover_in_loader(jb_env *env, jb_activation *activation, bool has_finally, jb_hosted_value *result)
{
	const jb_routine *routine = activation->routine;
	jb_step *step = activation->step;

	if (is_aftermath(env, activation)) {
		return recover_in_aftermath(env, activation, result);
	}
	bool is_forgiven = jb_lack_of(env->pending) == JB_LACK_JDK || (!has_finally && has_given_up(env, routine->method));
	jb_step *load = is_forgiven ? jb_next_load(routine, step) : NULL;

	if (!load || !jb_is_loader(routine->method)) {
		return NULL;
	}
	if (jb_is_bare_call(routine, step)) {
		skip(env, routine->method, (jb_stretch){step->offset, step->offset + 1U});
		return step + 1;
	}
	/* What comes before a load that needs no path was not done for its sake. */
	return jb_call_passes_arguments(routine, load) ? pass_over(env, activation, load) : NULL;
}

jb_step *jb_recover(jb_env *env, jb_activation *activation, bool has_finally, jb_hosted_value *result)
{
	jb_method *method = activation->routine->method;

	if (method == method->member.owner->initializer) {
		bool is_forgiven = jb_lack_behind(env->pending) || is_aftermath(env, activation);
		return is_forgiven && !has_finally ? recover_in_initializer(env, activation) : NULL;
	}
	bool is_candidate = method->member.owner->origin == JB_ORIGIN_CLASS_FILE
		&& (env->initializer_count > 0 || jb_is_plainly_loader(method)) && !jb_client.is_interrupted();
	return is_candidate ? recover_in_loader(env, activation, has_finally, result) : NULL;
}
