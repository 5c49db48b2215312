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

/* One with up to this many may be checked with no loop. */
#define JB_QUICK_ARGUMENTS 8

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
	const _Atomic uint32_t *latest_generation; /* the runtime's, one load nearer */
	uint32_t generation;
	uint32_t count;
	jb_reading reading;
	uint32_t quick_count; /* `count`, if jb_plan_reads_quickly() may be used; else that of no call */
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

static zend_always_inline bool jb_guard_admits_type(const jb_guard *guard, const zval *value)
{
	return guard->types >> (Z_TYPE_P(value) & 31) & 1;
}

/* Any payload but an int's is in range. */
static zend_always_inline bool jb_guard_admits_payload(const jb_guard *guard, const zval *value)
{
	return (uint64_t) Z_LVAL_P(value) - guard->least <= guard->span;
}

/* The argument borrows from the value. */
static zend_always_inline void jb_guard_read(const jb_guard *guard, const zval *value, jb_value *argument)
{
	*argument = guard->argument;
	argument->primitive.j = Z_LVAL_P(value);
}

/* Checks the values, and makes the arguments unless the plan converts them. */
static zend_always_inline bool jb_plan_holds(
	const jb_plan *plan, const zval *values, uint32_t count, jb_value *arguments)
{
	if (UNEXPECTED(plan->count != count)) {
		return false;
	}
	for (uint32_t i = 0; i < count; i++) {
		const jb_guard *guard = &plan->guards[i];
		if (UNEXPECTED(!jb_guard_admits_type(guard, &values[i]))
			|| (Z_TYPE(values[i]) == IS_LONG && UNEXPECTED(!jb_guard_admits_payload(guard, &values[i])))) {
			return false;
		}
		jb_guard_read(guard, &values[i], &arguments[i]);
	}
	return plan->reading == JB_READ_PAYLOADS || jb_plan_take_steps(plan, values, arguments);
}

/* Likewise for a few numbers and strings that need no step. For any other plan it is false. */
static zend_always_inline bool jb_plan_reads_quickly(
	const jb_plan *plan, const zval *values, uint32_t count, jb_value *arguments)
{
	if (UNEXPECTED(plan->quick_count != count)) {
		return false;
	}
#pragma GCC unroll 8
	for (uint32_t i = 0; i < JB_QUICK_ARGUMENTS; i++) {
		const jb_guard *guard = &plan->guards[i];
		if (i == count) {
			break;
		}
		if (UNEXPECTED(!jb_guard_admits_type(guard, &values[i]))
			|| UNEXPECTED(!jb_guard_admits_payload(guard, &values[i]))) {
			return false;
		}
		jb_guard_read(guard, &values[i], &arguments[i]);
	}
	return true;
}

#endif
