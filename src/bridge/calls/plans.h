/*
 * A plan remembers a choice of overload, with the conditions under which it holds: each argument's PHP type, the
 * range of an int, the class of a wrapper or cast, and that an adapted value still fits. Checking those conditions also
 * reads the arguments, so a call of scalars, nulls and wrappers needs no further conversion.
 */

#ifndef JB_BRIDGE_CALLS_PLANS_H
#define JB_BRIDGE_CALLS_PLANS_H

#include "bridge/calls/overloads.h"

/* A call with more arguments chooses its overload each time. */
#define JB_PLANNED_ARGUMENTS 32

/* A method that has been chosen for a call, and prepared. */
typedef struct {
	jb_mirror_member *method;
	jb_target *target; /* that of its substitute, if it has one */
	bool spread;
} jb_dispatch;

/* What turns a zval's payload into the argument's. */
typedef enum {
	JB_STEP_NONE,
	JB_STEP_TRUTH,
	JB_STEP_INT_TO_DOUBLE,
	JB_STEP_TO_FLOAT,
	JB_STEP_UNWRAP,
	JB_STEP_PRIMITIVE_CAST,
	JB_STEP_CHECK_TEXT,
	JB_STEP_CHECK_CLASS_CAST,
	JB_STEP_CHECK_CLOSURE,
	JB_STEP_CHECK_FIT,
} jb_step;

typedef struct {
	uint32_t types; /* a bit for each PHP type */
	jb_step step;
	uint64_t least; /* an int, less this, is at most `span` */
	uint64_t span;
	jb_value argument; /* as the first call had it; each call has its own payload */
	uintptr_t identity; /* a wrapper's view, a cast's type, a closure's parameter counts, or another object's kind */
} jb_guard;

/* What it takes to make a call's arguments. */
typedef enum {
	JB_READ_PAYLOADS,
	JB_READ_BY_STEPS,
	JB_READ_BY_CONVERTING, /* the guards only check */
} jb_reading;

typedef struct jb_plan {
	jb_vm *vm;
	const jb_view *view;
	uint32_t generation;
	uint32_t count;
	jb_reading reading;
	uint32_t capacity;
	jb_dispatch dispatch;
	struct jb_plan *next;
	jb_guard guards[];
} jb_plan;

/* Starts zeroed. Its plans are in the connection's arena. */
typedef struct {
	jb_plan *first;
	uint32_t made;
	uint32_t generation;
} jb_plans;

/*
 * Learns from a call whose values have been converted to `arguments`. Does nothing if no plan can express why the
 * choice was made. `is_sole` says that there was no other method.
 */
void jb_plans_add(jb_plans *plans, const jb_view *view, const jb_dispatch *dispatch, const jb_choice *choice,
	bool is_sole, const zval *values, uint32_t count, const jb_value *arguments);

/* Later plans are of this generation. */
void jb_plans_forget(jb_plans *plans, uint32_t generation);

/* Finishes the checks and the arguments of the guards that have a step. */
bool jb_plan_take_steps(const jb_plan *plan, const zval *values, jb_value *arguments);

/* Checks each value's type and range, and reads its payload. The arguments borrow from the values. */
static zend_always_inline bool jb_plan_admits(
	const jb_plan *plan, const zval *values, uint32_t count, jb_value *arguments)
{
	if (UNEXPECTED(plan->count != count)) {
		return false;
	}
	for (uint32_t i = 0; i < count; i++) {
		const jb_guard *guard = &plan->guards[i];
		uint64_t payload = (uint64_t) Z_LVAL(values[i]);
		if (UNEXPECTED(!(guard->types >> (Z_TYPE(values[i]) & 31) & 1))
			|| (Z_TYPE(values[i]) == IS_LONG && UNEXPECTED(payload - guard->least > guard->span))) {
			return false;
		}
		arguments[i] = guard->argument;
		arguments[i].primitive.j = (jlong) payload;
	}
	return true;
}

static zend_always_inline bool jb_plan_holds(
	const jb_plan *plan, const zval *values, uint32_t count, jb_value *arguments)
{
	return jb_plan_admits(plan, values, count, arguments)
		&& (plan->reading == JB_READ_PAYLOADS || jb_plan_take_steps(plan, values, arguments));
}

#endif
