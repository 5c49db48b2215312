/*
 * A plan remembers a choice of overload, with the conditions under which it holds: each argument's PHP type, the
 * range of an int, and the class of an object or cast. Checking those conditions also reads the arguments, so a call of
 * numbers, booleans, nulls and wrappers needs no further conversion.
 */

#ifndef JB_BRIDGE_CALLS_PLANS_H
#define JB_BRIDGE_CALLS_PLANS_H

#include "bridge/calls/dispatch.h"
#include "bridge/calls/overloads.h"

/* A call with more arguments chooses its overload each time. */
#define JB_PLANNED_ARGUMENTS 32

/* What turns a zval's payload into the jvalue. */
typedef enum {
	JB_STEP_NONE,
	JB_STEP_TRUTH,
	JB_STEP_INT_TO_DOUBLE,
	JB_STEP_TO_FLOAT,
	JB_STEP_UNWRAP,
	JB_STEP_PRIMITIVE_CAST,
	JB_STEP_CHECK_CLASS_CAST,
	JB_STEP_CHECK_CLOSURE,
} jb_step;

typedef struct {
	uint32_t types; /* a bit for each PHP type */
	jb_step step;
	uint64_t least; /* the payload, less this, is at most `span` */
	uint64_t span;
	uintptr_t identity; /* a wrapper's view, a cast's primitive type or mirror, or a closure's parameter counts */
} jb_guard;

typedef enum {
	JB_ROUTE_PLAIN, /* the checked payloads are the arguments */
	JB_ROUTE_DIRECT, /* likewise, for the target's direct invoker */
	JB_ROUTE_CONVERTING,
} jb_route;

/* A plan whose guards take no steps, and whose route converts nothing, is quick if it has at most this many arguments.
 */
#define JB_QUICK_ARGUMENTS 4

/* Numbers the kinds of quick plan from 1. */
#define JB_QUICK_KIND(route, count) (1 + (route) * (JB_QUICK_ARGUMENTS + 1) + (count))

typedef struct jb_plan {
	uint32_t quick_kind; /* 0 unless it is quick */
	uint32_t generation;
	const jb_view *view;
	uint32_t count;
	jb_route route;
	uint32_t strings; /* a bit for each string that the direct invoker takes */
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

/* Does nothing if no plan can express why the choice was made. `is_sole` says that there was no other method. */
void jb_plans_add(jb_plans *plans, const jb_view *view, const jb_dispatch *dispatch, const jb_choice *choice,
	bool is_sole, const zval *values, uint32_t count);

/* Later plans are of this generation. */
void jb_plans_forget(jb_plans *plans, uint32_t generation);

/* Checks a value, and takes the guard's step. */
bool jb_guard_step(const jb_guard *guard, const zval *value, jvalue *payload);

static zend_always_inline bool jb_guard_takes_type(const jb_guard *guard, const zval *value)
{
	return guard->types >> (Z_TYPE_P(value) & 31) & 1;
}

/* Whether a value has the guard's type and range. */
static zend_always_inline bool jb_guard_admits(const jb_guard *guard, const zval *value, jvalue *payload)
{
	payload->j = Z_LVAL_P(value);
	return EXPECTED(jb_guard_takes_type(guard, value))
		&& EXPECTED((uint64_t) Z_LVAL_P(value) - guard->least <= guard->span);
}

static zend_always_inline bool jb_plan_holds(const jb_plan *plan, const zval *values, uint32_t count, jvalue *payloads)
{
	if (UNEXPECTED(plan->count != count)) {
		return false;
	}
	for (uint32_t i = 0; i < count; i++) {
		const jb_guard *guard = &plan->guards[i];
		bool holds = guard->step == JB_STEP_NONE ? jb_guard_admits(guard, &values[i], &payloads[i])
												 : jb_guard_step(guard, &values[i], &payloads[i]);
		if (UNEXPECTED(!holds)) {
			return false;
		}
	}
	return true;
}

#endif
