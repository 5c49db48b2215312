#include "bridge/calls/entrances.h"

#include "bridge/wrappers/wrappers.h"

const jb_plan jb_no_plan;

static zend_always_inline bool has_named_arguments(const zend_execute_data *execute_data)
{
	return ZEND_CALL_INFO(execute_data) & ZEND_CALL_HAS_EXTRA_NAMED_PARAMS;
}

static zend_never_inline void enter_any(zend_execute_data *execute_data, zval *return_value, jb_method_cache *site)
{
	const jb_wrapper *wrapper = jb_wrapper_of(Z_OBJ_P(ZEND_THIS));

	if (UNEXPECTED(has_named_arguments(execute_data))) {
		jb_throw(JB_ERROR_ARGUMENT_COUNT, "A Java method takes no named arguments");
		return;
	}
	jb_call(site, wrapper->view, wrapper->reference, ZEND_CALL_ARG(execute_data, 1), ZEND_NUM_ARGS(), return_value);
}

#define ADMITS(index) (count <= (index) || jb_guard_admits(&plan->guards[index], &values[index], &payloads[index]))

static zend_always_inline void enter_quickly(
	zend_execute_data *execute_data, zval *return_value, jb_method_cache *site, jb_route route, uint32_t count)
{
	const jb_wrapper *wrapper = jb_wrapper_of(Z_OBJ_P(ZEND_THIS));
	const zval *values = ZEND_CALL_ARG(execute_data, 1);
	const jb_plan *plan = site->plan;
	const jb_vm *vm = plan->dispatch.method->type.vm;
	jvalue payloads[JB_QUICK_ARGUMENTS];

	if (UNEXPECTED(wrapper->view != plan->view) || UNEXPECTED(ZEND_NUM_ARGS() != count)
		|| UNEXPECTED(has_named_arguments(execute_data)) || UNEXPECTED(!jb_vm_is_ready(vm))
		|| UNEXPECTED(plan->generation != jb_vm_generation(vm))
		|| !(ADMITS(0) && ADMITS(1) && ADMITS(2) && ADMITS(3))) {
		enter_any(execute_data, return_value, site);
	} else if (route == JB_ROUTE_PLAIN) {
		jb_dispatch_plain(&plan->dispatch, wrapper->reference, count > 0 ? payloads : NULL, return_value);
	} else if (UNEXPECTED(!jb_dispatch_direct(
				   &plan->dispatch, plan->strings, wrapper->reference, count > 0 ? payloads : NULL, return_value))) {
		jb_dispatch_converting(plan->dispatch, wrapper->reference, ZEND_CALL_ARG(execute_data, 1), count, return_value);
	}
}

#define QUICK_KINDS(X) \
	X(PLAIN, 0) \
	X(PLAIN, 1) \
	X(PLAIN, 2) \
	X(PLAIN, 3) \
	X(PLAIN, 4) \
	X(DIRECT, 0) \
	X(DIRECT, 1) \
	X(DIRECT, 2) \
	X(DIRECT, 3) \
	X(DIRECT, 4)

#define DEFINE_ENTRANCE(ROUTE, count) \
	static void enter_##ROUTE##_##count(zend_execute_data *execute_data, zval *return_value, jb_method_cache *site) \
	{ \
		enter_quickly(execute_data, return_value, site, JB_ROUTE_##ROUTE, count); \
	}

QUICK_KINDS(DEFINE_ENTRANCE)

#define LIST_ENTRANCE(ROUTE, count) [JB_QUICK_KIND(JB_ROUTE_##ROUTE, count)] = enter_##ROUTE##_##count,

const jb_entrance jb_entrances[] = {enter_any, QUICK_KINDS(LIST_ENTRANCE)};
