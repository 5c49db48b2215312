#include "bridge/calls/plans.h"

#include "bridge/convert/casts.h"
#include "bridge/convert/fit.h"
#include "bridge/generics/typed_members.h"
#include "bridge/convert/typed_values.h"
#include "bridge/wrappers/wrappers.h"

#include "zend_closures.h"

#include <math.h>

/* A name keeps this many plans; each further one replaces the oldest. */
#define MOST_PLANS 8

/* No call has this many arguments. */
#define UNUSED UINT32_MAX

static uintptr_t parameter_counts(const zval *closure)
{
	const zend_function *function = zend_get_closure_method_def(Z_OBJ_P(closure));
	bool is_variadic = function->common.fn_flags & ZEND_ACC_VARIADIC;

	return (uintptr_t) function->common.num_args << 32 | function->common.required_num_args << 1 | is_variadic;
}

static bool read_primitive_cast(const jb_cast *cast, jb_type type, jvalue *payload)
{
	if (!cast || cast->type != type) {
		return false;
	}
	*payload = cast->primitive;
	return true;
}

static bool is_cast_to(const jb_cast *cast, const jb_mirror *class)
{
	return cast && jb_cast_known_class(cast, class->vm) == class;
}

bool jb_guard_step(const jb_guard *guard, const zval *value, jvalue *payload)
{
	const jb_wrapper *wrapper;

	if (guard->step != JB_STEP_TRUTH && !jb_guard_admits(guard, value, payload)) {
		return false;
	}
	switch (guard->step) {
		case JB_STEP_UNWRAP:
			wrapper = jb_wrapper_in(value);
			payload->l = wrapper ? wrapper->reference : NULL;
			return wrapper && (uintptr_t) wrapper->view == guard->identity;
		case JB_STEP_TRUTH:
			payload->j = Z_TYPE_P(value) == IS_TRUE;
			return jb_guard_takes_type(guard, value);
		case JB_STEP_INT_TO_DOUBLE:
			payload->d = (jdouble) Z_LVAL_P(value);
			return true;
		case JB_STEP_TO_FLOAT:
			payload->f = Z_TYPE_P(value) == IS_LONG ? (jfloat) Z_LVAL_P(value) : (jfloat) Z_DVAL_P(value);
			return !isinf(payload->f);
		case JB_STEP_PRIMITIVE_CAST:
			return read_primitive_cast(jb_cast_in(value), (jb_type) guard->identity, payload);
		case JB_STEP_CHECK_CLASS_CAST:
			return is_cast_to(jb_cast_in(value), (const jb_mirror *) guard->identity);
		default:
			return Z_OBJCE_P(value) == zend_ce_closure && parameter_counts(value) == guard->identity;
	}
}

static void set_range(jb_guard *guard, zend_long least, zend_long most)
{
	guard->least = (uint64_t) least;
	guard->span = (uint64_t) most - (uint64_t) least;
}

/* Narrows a guard to the ints that fit every integral type just as `number` does. */
static void guard_narrowing(jb_guard *guard, zend_long number)
{
	static const zend_long starts[] = {
		INT32_MIN, INT16_MIN, INT8_MIN, 0, INT8_MAX + 1, INT16_MAX + 1, UINT16_MAX + 1, (zend_long) INT32_MAX + 1};
	size_t next = 1;

	while (number >= starts[next]) {
		next++;
	}
	set_range(guard, starts[next - 1], starts[next] - 1);
}

static void guard_range(jb_guard *guard, zend_long number, bool takes_any, bool by_value)
{
	if (takes_any) {
		return;
	}
	if (!jb_is_int_sized(number)) {
		/* Upwards from the largest int, and round to the smallest. */
		set_range(guard, (zend_long) INT32_MAX + 1, (zend_long) INT32_MIN - 1);
	} else if (by_value) {
		guard_narrowing(guard, number);
	} else {
		set_range(guard, INT32_MIN, INT32_MAX);
	}
}

/* Returns false if a guard cannot tell how the value fits. */
static bool guard_type(jb_guard *guard, const zval *value, const jb_vm *vm)
{
	const jb_wrapper *wrapper = jb_wrapper_in(value);
	const jb_cast *cast = jb_cast_in(value);
	const jb_mirror *cast_class = cast ? jb_cast_known_class(cast, vm) : NULL;
	uint8_t type = Z_TYPE_P(value);

	*guard = (jb_guard){.types = 1U << type, .span = UINT64_MAX};
	if (type <= IS_TRUE) {
		guard->types = type == IS_NULL ? guard->types : 1U << IS_FALSE | 1U << IS_TRUE;
		guard->step = JB_STEP_TRUTH;
	} else if (wrapper) {
		guard->step = JB_STEP_UNWRAP;
		guard->identity = (uintptr_t) wrapper->view;
	} else if (cast && cast->type != JB_TYPE_OBJECT) {
		guard->step = JB_STEP_PRIMITIVE_CAST;
		guard->identity = cast->type;
	} else if (cast_class) {
		guard->step = JB_STEP_CHECK_CLASS_CAST;
		guard->identity = (uintptr_t) cast_class;
	} else if (type == IS_OBJECT && Z_OBJCE_P(value) == zend_ce_closure) {
		guard->step = JB_STEP_CHECK_CLOSURE;
		guard->identity = parameter_counts(value);
	}
	return type <= IS_STRING || guard->step != JB_STEP_NONE;
}

/* Returns false if the guard's step cannot make the parameter's value. */
static bool choose_step(jb_guard *guard, const jb_static_type *parameter, const zval *value)
{
	if (parameter->type == JB_TYPE_OBJECT) {
		return Z_TYPE_P(value) == IS_NULL || guard->step == JB_STEP_UNWRAP;
	}
	if (Z_TYPE_P(value) > IS_DOUBLE) {
		return guard->step == JB_STEP_PRIMITIVE_CAST && guard->identity == parameter->type;
	}
	if (parameter->type == JB_TYPE_FLOAT) {
		guard->step = JB_STEP_TO_FLOAT;
	} else if (parameter->type == JB_TYPE_DOUBLE && Z_TYPE_P(value) == IS_LONG) {
		guard->step = JB_STEP_INT_TO_DOUBLE;
	}
	return true;
}

/* Whether what the signatures say leaves each argument as its descriptor would have it. */
static bool needs_no_typing(const jb_mirror_member *method, const zval *values, uint32_t count)
{
	for (uint32_t i = 0; method->typed_parameters && i < count; i++) {
		jb_generic *declared = method->typed_parameters[i].type;
		const jb_wrapper *wrapper = jb_wrapper_in(&values[i]);
		if (declared && Z_TYPE(values[i]) != IS_NULL && !(wrapper && jb_typed_takes_view(declared, wrapper->view))) {
			return false;
		}
	}
	return true;
}

static void choose_route(jb_plan *plan, const zval *values)
{
	const jb_mirror_member *method = plan->dispatch.method;
	bool has_direct = plan->dispatch.target->invoke_direct != NULL;

	for (uint32_t i = 0; i < plan->count; i++) {
		if (Z_TYPE(values[i]) == IS_STRING && method->parameters[i].form != JB_FORM_OTHER && has_direct) {
			plan->strings |= 1U << i;
		} else if (!choose_step(&plan->guards[i], &method->parameters[i], &values[i])) {
			return;
		}
	}
	plan->route =
		plan->strings || (has_direct && method->type.form == JB_FORM_STRING) ? JB_ROUTE_DIRECT : JB_ROUTE_PLAIN;
}

static uint32_t quick_kind_of(const jb_plan *plan)
{
	bool is_quick = plan->route != JB_ROUTE_CONVERTING && plan->count <= JB_QUICK_ARGUMENTS;

	for (uint32_t i = 0; is_quick && i < plan->count; i++) {
		is_quick = plan->guards[i].step == JB_STEP_NONE;
	}
	return is_quick ? JB_QUICK_KIND(plan->route, plan->count) : 0;
}

static jb_plan *make_room(jb_plans *plans, jb_vm *vm, uint32_t count)
{
	jb_plan **link = &plans->first;

	for (uint32_t i = plans->made++ % MOST_PLANS; i > 0; i--) {
		link = &(*link)->next;
	}
	if (!*link || (*link)->capacity < count) {
		jb_plan *larger = jb_arena_allocate(&vm->arena, 1, sizeof(jb_plan) + count * sizeof(jb_guard));
		larger->capacity = count;
		larger->next = *link ? (*link)->next : NULL;
		*link = larger;
	}
	return *link;
}

void jb_plans_add(jb_plans *plans, const jb_view *view, const jb_dispatch *dispatch, const jb_choice *choice,
	bool is_sole, const zval *values, uint32_t count)
{
	const jb_mirror_member *method = dispatch->method;
	jb_guard guards[JB_PLANNED_ARGUMENTS];

	if (count > JB_PLANNED_ARGUMENTS || choice->by_text) {
		return;
	}
	for (uint32_t i = 0; i < count; i++) {
		if (!guard_type(&guards[i], &values[i], view->vm)) {
			return;
		}
		if (Z_TYPE(values[i]) == IS_LONG) {
			bool takes_any = is_sole && !dispatch->spread && method->parameters[i].type >= JB_TYPE_LONG
				&& method->parameters[i].type <= JB_TYPE_DOUBLE;
			guard_range(&guards[i], Z_LVAL(values[i]), takes_any, choice->by_value);
		}
	}
	bool may_skip_converting = !dispatch->spread && !method->substitute && needs_no_typing(method, values, count);
	jb_plan *plan = make_room(plans, method->type.vm, count);
	plan->generation = plans->generation;
	plan->view = view;
	plan->count = count;
	plan->strings = 0;
	plan->dispatch = *dispatch;
	plan->route = JB_ROUTE_CONVERTING;
	memcpy(plan->guards, guards, count * sizeof(jb_guard));
	if (may_skip_converting) {
		choose_route(plan, values);
	}
	plan->quick_kind = quick_kind_of(plan);
}

void jb_plans_forget(jb_plans *plans, uint32_t generation)
{
	for (jb_plan *plan = plans->first; plan; plan = plan->next) {
		plan->count = UNUSED;
	}
	plans->made = 0;
	plans->generation = generation;
}
