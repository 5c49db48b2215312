/*
 * The functions that PHP calls for `$object->name(...)` and `Class::name(...)`. None is added to Zend's tables.
 *
 * An object's selector stands for a name, not for one class's method: it finds the method through its receiver. A call
 * site may therefore cache it, although wrappers of one PHP class may have different views.
 *
 * The JIT writes a cached function's address into code that all FPM workers share. Selectors come from static pools,
 * so that address holds a selector, with the same handler and flags, in each of them. Once a pool is spent, further
 * ones come from the heap and are marked as never to be cached.
 */

#ifndef JB_BRIDGE_CALLS_SELECTORS_H
#define JB_BRIDGE_CALLS_SELECTORS_H

#include "bridge/calls/calls.h"

typedef enum {
	JB_SELECTOR_OBJECT, /* `$this` is a wrapper */
	JB_SELECTOR_CLASS, /* it is a JavaClass */
	JB_SELECTOR_INDIRECT, /* it is a JavaException, or implements a Java interface */
	JB_SELECTOR_SUPER, /* `parent::name()` */
	JB_SELECTOR_STATIC,
	JB_SELECTOR_KIND_COUNT,
} jb_selector_kind;

/* Ask only for a name that reaches a method, so that a script cannot fill the process with selectors. */
zend_function *jb_selector(jb_selector_kind kind, zend_string *name);

/* One for this view alone, in which the name reaches only static methods. Its PHP class is declared. */
zend_function *jb_static_selector(jb_view *view, zend_string *name);

/* Throws if the call has any. */
bool jb_refuse_named_arguments(const zend_execute_data *call);

/* Like jb_call() for a frame's arguments. It stands apart so that the usual call has few registers to save. */
void jb_call_frame_slowly(
	jb_method_cache *cache, jb_view *view, jb_handle *receiver, zend_execute_data *call, zval *result);

/* Likewise. The usual call is like the last, and needs no look-up. */
static zend_always_inline void jb_call_frame(
	jb_method_cache *cache, jb_view *view, jb_handle *receiver, zend_execute_data *call, zval *result)
{
	const jb_plan *plan = cache->plan;
	jb_value arguments[JB_QUICK_ARGUMENTS];

	if (EXPECTED(plan && plan->view == view) && EXPECTED(!(ZEND_CALL_INFO(call) & ZEND_CALL_HAS_EXTRA_NAMED_PARAMS))
		&& jb_vm_is_ready(plan->vm)
		&& EXPECTED(plan->generation == atomic_load_explicit(plan->latest_generation, memory_order_relaxed))
		&& EXPECTED(jb_plan_reads_quickly(plan, ZEND_CALL_ARG(call, 1), ZEND_CALL_NUM_ARGS(call), arguments))) {
		jb_dispatch_run_attached(plan->vm, &plan->dispatch, receiver, arguments, result);
	} else {
		jb_call_frame_slowly(cache, view, receiver, call, result);
	}
}

/* Between requests, when what they point to has been freed. */
void jb_selectors_forget(void);

#endif
