#include "bridge/calls/calls.h"

#include "bridge/calls/constants.h"
#include "bridge/convert/arguments.h"
#include "bridge/convert/arrays.h"
#include "bridge/convert/exceptions.h"

zend_string *jb_constructors_name;

void jb_calls_startup(void)
{
	jb_constructors_name = zend_string_init_interned(ZEND_STRL("new"), true);
}

static void adopt_methods(jb_callable *callable, const jb_member_list *methods)
{
	size_t size = methods->count * sizeof(jb_mirror_member *);

	if (methods->count != callable->methods.count || memcmp(methods->members, callable->methods.members, size) != 0) {
		callable->methods.members =
			memcpy(jb_arena_allocate(&callable->view->vm->arena, size, 1), methods->members, size);
		callable->methods.count = methods->count;
	}
}

jb_callable *jb_callable_find(jb_view *view, zend_string *name)
{
	jb_vm *vm = view->vm;
	jb_callable *callable = view->callables ? zend_hash_find_ptr(view->callables, name) : NULL;
	uint32_t generation = jb_vm_generation(vm);
	jb_member_list methods = {0};

	if (EXPECTED(callable && callable->generation == generation)) {
		return callable;
	}
	if (!jb_view_methods(view, name, &methods) || methods.count == 0) {
		jb_member_list_free(&methods);
		return NULL;
	}
	if (!callable) {
		callable = JB_ARENA_NEW(&vm->arena, jb_callable, 1);
		callable->view = view;
		callable->changes_constants = jb_method_changes_constants(methods.members[0]);
		view->callables = view->callables ? view->callables : jb_vm_new_table(vm);
		zend_hash_str_update_ptr(view->callables, ZSTR_VAL(name), ZSTR_LEN(name), callable);
	}
	adopt_methods(callable, &methods);
	callable->generation = generation;
	jb_plans_forget(&callable->plans, generation);
	jb_member_list_free(&methods);
	return callable;
}

static jb_callable *require_callable(jb_view *view, zend_string *name)
{
	jb_callable *callable = jb_callable_find(view, name);

	if (UNEXPECTED(!callable)) {
		jb_view_throw_missing(view, name, true);
	}
	return callable;
}

static jb_call_kind kind_of(const jb_view *view, const jb_mirror_member *method)
{
	if (jb_member_is_constructor(method)) {
		return JB_CALL_CONSTRUCTOR;
	}
	if (view->kind == JB_VIEW_STATIC || (method->flags & (JB_ACC_STATIC | JB_MEMBER_EITHER)) == JB_ACC_STATIC) {
		return JB_CALL_STATIC;
	}
	return view->kind == JB_VIEW_SUPER ? JB_CALL_NONVIRTUAL : JB_CALL_VIRTUAL;
}

static bool prepare(const jb_view *view, const jb_choice *choice, jb_dispatch *dispatch)
{
	jb_mirror_member *method = choice->method;
	jb_call_kind kind = kind_of(view, method);

	if (kind == JB_CALL_CONSTRUCTOR && (method->owner->flags & JB_ACC_ABSTRACT)) {
		return jb_throw(JB_ERROR_LINK, "Cannot instantiate abstract class %s", method->owner->display_name);
	}
	*dispatch = (jb_dispatch){method, jb_member_target(method, kind), choice->spread};
	return dispatch->target != NULL;
}

static bool choose(const jb_callable *callable, zval *values, uint32_t count, jb_choice *choice, jb_dispatch *dispatch)
{
	if (!jb_overloads_choose(callable->view->mirror, &callable->methods, values, count, choice)
		|| !prepare(callable->view, choice, dispatch)) {
		return false;
	}
	dispatch->method = jb_typed_method(callable->view, choice->method, choice->spread, values, count);
	if (dispatch->method && dispatch->method->substitute) {
		dispatch->target = jb_member_target(dispatch->method->substitute, JB_CALL_STATIC);
	}
	return dispatch->method && dispatch->target;
}

bool jb_call_dispatch(jb_view *view, zend_string *name, zval *values, uint32_t count, jb_dispatch *dispatch)
{
	const jb_callable *callable = require_callable(view, name);
	jb_choice choice;

	return callable && choose(callable, values, count, &choice, dispatch);
}

bool jb_dispatch_convert(
	const jb_dispatch *dispatch, jb_handle *receiver, zval *values, uint32_t count, jb_value *arguments)
{
	uint32_t first = jb_dispatch_count(dispatch) - dispatch->method->parameter_count;

	if (!jb_arguments_convert(dispatch->method, dispatch->spread, receiver, values, count, arguments + first)) {
		return false;
	}
	if (first > 0) {
		arguments[0] = jb_object_value(jb_handle_retain(receiver));
	}
	return true;
}

void jb_dispatch_adopt(const jb_mirror_member *constructor, const jb_value *made, const zval *blank)
{
	jb_mirror *mirror = constructor->owner;
	zend_object *object = Z_OBJ_P(blank);

	/* PHP code that ran meanwhile may have called __construct() itself. */
	if (EXPECTED(object->handlers == &jb_wrapper_handlers[JB_WRAPPER_UNCONSTRUCTED])) {
		jb_wrapper_adopt(object, &mirror->views[JB_VIEW_INSTANCE], made->object);
		jb_view_declare_new(constructor->typed_result, jb_wrapper_of(object));
		return;
	}
	if (jb_wrapper_behind(object)) {
		jb_refuse_second_construction(object);
	} else {
		jb_exception_adopt(object, mirror, made->object);
	}
	jb_handle_release(mirror->vm, made->object);
}

/* Takes the dispatch by value: a callback may replace the plan that it came from. */
static zend_never_inline void convert_and_run(
	jb_dispatch dispatch, jb_handle *receiver, zval *values, uint32_t count, zval *result)
{
	jb_value *arguments = alloca(jb_dispatch_count(&dispatch) * sizeof(jb_value));

	if (jb_dispatch_convert(&dispatch, receiver, values, count, arguments)) {
		jb_dispatch_run(&dispatch, receiver, arguments, result);
		jb_values_release(dispatch.method->type.vm, arguments, jb_dispatch_count(&dispatch));
	}
}

static zend_never_inline void call_unplanned(
	jb_callable *callable, jb_handle *receiver, zval *values, uint32_t count, zval *result)
{
	jb_choice choice;
	jb_dispatch dispatch;

	if (!choose(callable, values, count, &choice, &dispatch)) {
		return;
	}
	jb_value *arguments = alloca(jb_dispatch_count(&dispatch) * sizeof(jb_value));
	if (jb_dispatch_convert(&dispatch, receiver, values, count, arguments)) {
		jb_plans_add(&callable->plans, callable->view, &dispatch, &choice, callable->methods.count == 1, values, count,
			arguments);
		jb_dispatch_run(&dispatch, receiver, arguments, result);
		jb_values_release(callable->view->vm, arguments, jb_dispatch_count(&dispatch));
	}
}

static zend_always_inline bool is_current(const jb_callable *callable, const jb_view *view)
{
	return callable && callable->view == view && jb_vm_is_ready(view->vm)
		&& callable->generation == jb_vm_generation(view->vm);
}

static zend_never_inline bool look_up(jb_method_cache *cache, jb_view *view, zval *values, uint32_t count, zval *result)
{
	jb_callable *earlier = cache->earlier;

	cache->earlier = cache->last;
	cache->last = earlier;
	if (is_current(earlier, view)) {
		return true;
	}
	if (!jb_vm_attach(view->vm)) {
		return false;
	}
	if (jb_array_is_constructor(view, cache->name)) {
		jb_array_construct(view->mirror, values, count, result);
		return false;
	}
	cache->last = require_callable(view, cache->name);
	return cache->last != NULL;
}

void jb_call(jb_method_cache *cache, jb_view *view, jb_handle *receiver, zval *values, uint32_t count, zval *result)
{
	jb_value arguments[JB_PLANNED_ARGUMENTS];

	if (UNEXPECTED(!is_current(cache->last, view)) && !look_up(cache, view, values, count, result)) {
		return;
	}
	jb_callable *callable = cache->last;
	const jb_plan *plan = callable->plans.first;
	while (EXPECTED(plan != NULL) && UNEXPECTED(!jb_plan_holds(plan, values, count, arguments))) {
		plan = plan->next;
	}
	if (UNEXPECTED(!plan)) {
		call_unplanned(callable, receiver, values, count, result);
	} else if (plan->reading == JB_READ_BY_CONVERTING) {
		convert_and_run(plan->dispatch, receiver, values, count, result);
	} else {
		cache->plan = plan;
		jb_dispatch_run(&plan->dispatch, receiver, arguments, result);
	}
	if (UNEXPECTED(callable->changes_constants)) {
		jb_constants_refresh(view->mirror);
	}
}
