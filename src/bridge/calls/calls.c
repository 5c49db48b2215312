#include "bridge/calls/calls.h"

#include "bridge/convert/arrays.h"
#include "bridge/generics/typed_members.h"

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
	*dispatch = (jb_dispatch){
		.method = method,
		.target = jb_member_target(method, kind),
		.holder = kind == JB_CALL_STATIC || kind == JB_CALL_CONSTRUCTOR ? method->owner->handle : NULL,
		.spread = choice->spread,
	};
	return dispatch->target != NULL;
}

static bool choose(const jb_callable *callable, zval *values, uint32_t count, jb_choice *choice, jb_dispatch *dispatch)
{
	if (!jb_overloads_choose(callable->view->mirror, &callable->methods, values, count, choice)
		|| !prepare(callable->view, choice, dispatch)) {
		return false;
	}
	dispatch->method = jb_typed_method(callable->view, choice->method, choice->spread, values, count);
	return dispatch->method != NULL;
}

bool jb_call_dispatch(jb_view *view, zend_string *name, zval *values, uint32_t count, jb_dispatch *dispatch)
{
	const jb_callable *callable = require_callable(view, name);
	jb_choice choice;

	return callable && choose(callable, values, count, &choice, dispatch);
}

static zend_never_inline void call_unplanned(
	jb_callable *callable, jobject receiver, zval *values, uint32_t count, zval *result)
{
	jb_choice choice;
	jb_dispatch dispatch;

	if (choose(callable, values, count, &choice, &dispatch)) {
		jb_plans_add(&callable->plans, callable->view, &dispatch, &choice, callable->methods.count == 1, values, count);
		jb_dispatch_converting(dispatch, receiver, values, count, result);
	}
}

static zend_always_inline bool is_current(const jb_callable *callable, const jb_view *view)
{
	return callable && callable->view == view && jb_vm_is_ready(view->vm)
		&& callable->generation == jb_vm_generation(view->vm);
}

static zend_never_inline bool look_up(jb_method_cache *site, jb_view *view, zval *values, uint32_t count, zval *result)
{
	jb_callable *earlier = site->earlier;

	site->earlier = site->last;
	site->last = earlier;
	if (is_current(earlier, view)) {
		return true;
	}
	if (!jb_vm_attach(view->vm)) {
		return false;
	}
	if (jb_array_is_constructor(view, site->name)) {
		jb_array_construct(view->mirror, values, count, result);
		return false;
	}
	site->last = require_callable(view, site->name);
	return site->last != NULL;
}

void jb_call(jb_method_cache *site, jb_view *view, jobject receiver, zval *values, uint32_t count, zval *result)
{
	jvalue payloads[JB_PLANNED_ARGUMENTS];

	if (UNEXPECTED(!is_current(site->last, view)) && !look_up(site, view, values, count, result)) {
		return;
	}
	const jb_plan *plan = site->last->plans.first;
	while (EXPECTED(plan != NULL) && UNEXPECTED(!jb_plan_holds(plan, values, count, payloads))) {
		plan = plan->next;
	}
	if (UNEXPECTED(!plan)) {
		call_unplanned(site->last, receiver, values, count, result);
		return;
	}
	site->plan = plan;
	if (EXPECTED(plan->route == JB_ROUTE_PLAIN)) {
		jb_dispatch_plain(&plan->dispatch, receiver, payloads, result);
	} else if (plan->route != JB_ROUTE_DIRECT
		|| !jb_dispatch_direct(&plan->dispatch, plan->strings, receiver, payloads, result)) {
		jb_dispatch_converting(plan->dispatch, receiver, values, count, result);
	}
}
