#include "bridge/calls/plans.h"

#include "bridge/callbacks/object_proxies.h"
#include "bridge/convert/adapters.h"
#include "bridge/convert/casts.h"
#include "bridge/convert/elements.h"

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
	*payload = cast->primitive.primitive;
	return true;
}

static bool is_cast_to(const jb_cast *cast, const jb_mirror *class)
{
	return cast && jb_cast_known_class(cast, class->vm) == class;
}

/* A plan outlives the request's PHP classes, so it knows an object only by what adapters ask about its class. */
enum {
	KIND_DATE = 1,
	KIND_ENUM = 2,
	KIND_STRINGABLE = 4,
	KIND_TRAVERSABLE = 8,
	KIND_ITERATOR = 16,
	KIND_IMPLEMENTER = 32, /* of Java interfaces, though of which is not known */
	KIND_ZONE = 64,
	KIND_FILE_INFO = 128,
	KIND_UNPLANNED = 256, /* it has a guard of its own or, as an array has, none */
};

static uintptr_t kind_of(const zval *value)
{
	if (Z_TYPE_P(value) != IS_OBJECT) {
		return 0;
	}
	if (!jb_is_ordinary_object(value)) {
		return KIND_UNPLANNED;
	}
	uintptr_t kind = jb_is_enum_case(value) ? KIND_ENUM : 0;
	kind |= jb_is_php_date(value) ? KIND_DATE : 0;
	kind |= jb_is_php_zone(value) ? KIND_ZONE : 0;
	kind |= jb_is_file_info(value) ? KIND_FILE_INFO : 0;
	kind |= jb_is_stringable(value) ? KIND_STRINGABLE : 0;
	kind |= jb_is_traversable(value) ? KIND_TRAVERSABLE : 0;
	kind |= jb_is_php_iterator(value) ? KIND_ITERATOR : 0;
	kind |= jb_runtime_implemented_by(Z_OBJCE_P(value)) ? KIND_IMPLEMENTER : 0;
	return kind;
}

static jb_fit fit_at(const jb_dispatch *dispatch, uint32_t index, const zval *value)
{
	return jb_fit_of_one(jb_parameter_for(dispatch->method, dispatch->spread, index), (zval *) value);
}

static zend_never_inline bool still_fits(const jb_plan *plan, uint32_t index, const zval *value)
{
	return kind_of(value) == plan->guards[index].identity
		&& fit_at(&plan->dispatch, index, value) < JB_FIT_OUT_OF_RANGE;
}

static bool take_step(const jb_plan *plan, uint32_t index, const zval *value, jb_value *argument)
{
	const jb_guard *guard = &plan->guards[index];
	jvalue *payload = &argument->primitive;
	const jb_wrapper *wrapper;

	switch (guard->step) {
		case JB_STEP_NONE:
			return true;
		case JB_STEP_UNWRAP:
			wrapper = jb_wrapper_in(value);
			argument->object = wrapper ? wrapper->handle : NULL;
			return wrapper && (uintptr_t) wrapper->view == guard->identity;
		case JB_STEP_TRUTH:
			payload->j = Z_TYPE_P(value) == IS_TRUE;
			return true;
		case JB_STEP_CHECK_TEXT:
			return jb_is_plain_text(value, JB_ROLE_FIND);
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
		case JB_STEP_CHECK_FIT:
			return still_fits(plan, index, value);
		default:
			return Z_OBJCE_P(value) == zend_ce_closure && parameter_counts(value) == guard->identity;
	}
}

bool jb_plan_take_steps(const jb_plan *plan, const zval *values, jb_value *arguments)
{
	for (uint32_t i = 0; i < plan->count; i++) {
		if (!take_step(plan, i, &values[i], &arguments[i])) {
			return false;
		}
	}
	return true;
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
	} else if (type == IS_OBJECT && kind_of(value) != KIND_UNPLANNED) {
		guard->step = JB_STEP_CHECK_FIT;
		guard->identity = kind_of(value);
	}
	return type <= IS_STRING || guard->step != JB_STEP_NONE;
}

/* Returns false if the guard cannot make a primitive parameter's argument. */
static bool read_as_primitive(jb_guard *guard, jb_type parameter, const zval *value)
{
	if (Z_TYPE_P(value) > IS_DOUBLE) {
		return guard->step == JB_STEP_PRIMITIVE_CAST && guard->identity == parameter;
	}
	if (parameter == JB_TYPE_FLOAT) {
		guard->step = JB_STEP_TO_FLOAT;
	} else if (parameter == JB_TYPE_DOUBLE && Z_TYPE_P(value) == IS_LONG) {
		guard->step = JB_STEP_INT_TO_DOUBLE;
	}
	return true;
}

/* Likewise for a reference parameter: each value that it admits must be converted just as this one was. */
static bool read_as_reference(jb_guard *guard, const jb_typed_parameter *typed, const zval *value)
{
	jb_generic *declared = typed ? typed->type : NULL;
	bool fits_plainly = !declared || jb_typed_plainly_fits(declared, value);
	uint8_t kind = guard->argument.kind;
	bool may_be_adapted =
		typed && typed->adapts_scalars && (Z_TYPE_P(value) == IS_LONG || Z_TYPE_P(value) == IS_STRING);

	if (guard->step == JB_STEP_CHECK_FIT || may_be_adapted) {
		return false;
	}
	switch (Z_TYPE_P(value)) {
		case IS_NULL:
			return true;
		case IS_LONG:
			return fits_plainly && (kind == JB_TYPE_INT || kind == JB_TYPE_LONG);
		case IS_DOUBLE:
			return fits_plainly && kind == JB_TYPE_DOUBLE;
		case IS_STRING:
			if (typed && typed->role != JB_ROLE_NONE && jb_is_plain_text(value, typed->role)) {
				guard->step = JB_STEP_CHECK_TEXT;
			}
			return fits_plainly && kind >= JB_VALUE_TEXT
				&& (!typed || typed->role == JB_ROLE_NONE || guard->step != JB_STEP_NONE);
		default:
			return guard->step == JB_STEP_UNWRAP
				&& (!declared || jb_typed_takes_view(declared, jb_wrapper_in(value)->view));
	}
}

static jb_reading choose_reading(
	const jb_dispatch *dispatch, jb_guard *guards, const zval *values, const jb_value *arguments)
{
	const jb_mirror_member *method = dispatch->method;
	bool has_steps = false;

	if (dispatch->spread || method->substitute) {
		return JB_READ_BY_CONVERTING;
	}
	for (uint32_t i = 0; i < method->parameter_count; i++) {
		jb_type type = method->parameters[i].type;
		const jb_typed_parameter *typed = method->typed_parameters ? &method->typed_parameters[i] : NULL;
		guards[i].argument = arguments[i];
		if (!(type == JB_TYPE_OBJECT ? read_as_reference(&guards[i], typed, &values[i])
									 : read_as_primitive(&guards[i], type, &values[i]))) {
			return JB_READ_BY_CONVERTING;
		}
		has_steps |= guards[i].step != JB_STEP_NONE;
	}
	return has_steps ? JB_READ_BY_STEPS : JB_READ_PAYLOADS;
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
	bool is_sole, const zval *values, uint32_t count, const jb_value *arguments)
{
	const jb_mirror_member *method = dispatch->method;
	jb_guard guards[JB_PLANNED_ARGUMENTS];

	if (count > JB_PLANNED_ARGUMENTS || choice->by_text) {
		return;
	}
	for (uint32_t i = 0; i < count; i++) {
		if (!guard_type(&guards[i], &values[i], method->type.vm)) {
			return;
		}
		if (guards[i].step == JB_STEP_CHECK_FIT && (guards[i].identity & KIND_IMPLEMENTER) && choice->has_rivals) {
			return;
		}
		if (choice->is_adapted && Z_TYPE(values[i]) == IS_STRING && fit_at(dispatch, i, &values[i]) >= JB_FIT_ADAPTED) {
			guards[i].step = JB_STEP_CHECK_FIT;
		}
		if (Z_TYPE(values[i]) == IS_LONG) {
			bool takes_any = is_sole && !dispatch->spread && method->parameters[i].type >= JB_TYPE_LONG
				&& method->parameters[i].type <= JB_TYPE_DOUBLE;
			guard_range(&guards[i], Z_LVAL(values[i]), takes_any, choice->by_value);
		}
	}
	jb_reading reading = choose_reading(dispatch, guards, values, arguments);
	jb_plan *plan = make_room(plans, method->type.vm, count);
	plan->vm = view->vm;
	plan->view = view;
	plan->latest_generation = view->vm->generation;
	plan->generation = plans->generation;
	plan->count = count;
	plan->reading = reading;
	plan->quick_count = reading == JB_READ_PAYLOADS && count <= JB_QUICK_ARGUMENTS ? count : UNUSED;
	plan->dispatch = *dispatch;
	memcpy(plan->guards, guards, count * sizeof(jb_guard));
}

void jb_plans_forget(jb_plans *plans, uint32_t generation)
{
	for (jb_plan *plan = plans->first; plan; plan = plan->next) {
		plan->count = plan->quick_count = UNUSED;
	}
	plans->made = 0;
	plans->generation = generation;
}
