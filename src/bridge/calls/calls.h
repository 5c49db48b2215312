/* Calls a method by name. Each view keeps one jb_callable for each name that has been called through it. */

#ifndef JB_BRIDGE_CALLS_CALLS_H
#define JB_BRIDGE_CALLS_CALLS_H

#include "bridge/calls/plans.h"
#include "bridge/generics/typed_members.h"

typedef struct {
	jb_view *view;
	uint32_t generation;
	bool changes_constants;
	jb_plans plans;
	jb_member_list methods; /* in the connection's arena; never empty */
} jb_callable;

/* `new`, by which a class's view reaches its constructors. */
extern zend_string *jb_constructors_name;

void jb_calls_startup(void);

/* Returns NULL, throwing nothing, if the name reaches no method. */
jb_callable *jb_callable_find(jb_view *view, zend_string *name);

/* Chooses an overload for the values, and prepares it. */
bool jb_call_dispatch(jb_view *view, zend_string *name, zval *values, uint32_t count, jb_dispatch *dispatch);

/* How many arguments the target takes. */
static zend_always_inline uint32_t jb_dispatch_count(const jb_dispatch *dispatch)
{
	return (dispatch->method->substitute ? dispatch->method->substitute : dispatch->method)->parameter_count;
}

/* Makes that many arguments, which own their strings and handles. */
bool jb_dispatch_convert(
	const jb_dispatch *dispatch, jb_handle *receiver, zval *values, uint32_t count, jb_value *arguments);

/* Takes over a constructor's result for the object that `new` has made in advance. */
void jb_dispatch_adopt(const jb_mirror_member *constructor, const jb_value *made, const zval *blank);

/* Has the runtime make the call, and converts its result. For a constructor, `result` may lend such an object. */
static zend_always_inline void jb_dispatch_run_attached(
	jb_vm *vm, const jb_dispatch *dispatch, jb_handle *receiver, const jb_value *arguments, zval *result)
{
	const jb_mirror_member *method = dispatch->method;
	jb_target *target = dispatch->target;
	jb_value value;

	if (UNEXPECTED(!target->call(&vm->connection, target, receiver, arguments, JB_WANT_VALUE, &value))) {
		jb_raise(vm);
	} else if (EXPECTED(value.kind == JB_TYPE_INT) || value.kind != JB_VALUE_OBJECT) {
		jb_value_to_php(vm, &value, result);
	} else if (jb_member_is_constructor(method) && Z_TYPE_P(result) == IS_OBJECT) {
		jb_dispatch_adopt(method, &value, result);
	} else {
		jb_member_value_to_php(method, &value, result);
	}
}

/* Likewise where PHP code may have run, and forked, since the thread attached. */
static zend_always_inline void jb_dispatch_run(
	const jb_dispatch *dispatch, jb_handle *receiver, const jb_value *arguments, zval *result)
{
	jb_vm *vm = dispatch->method->type.vm;

	if (jb_raise_unless(vm, jb_vm_has_thread(vm))) {
		jb_dispatch_run_attached(vm, dispatch, receiver, arguments, result);
	}
}

/* A name, and what it reached the last two times. */
typedef struct jb_method_cache {
	jb_callable *last; /* these two start as NULL */
	jb_callable *earlier;
	const jb_plan *plan; /* the last that held and converts nothing, or NULL */
	zend_string *name;
} jb_method_cache;

/* `receiver` is ignored for a class. */
void jb_call(jb_method_cache *cache, jb_view *view, jb_handle *receiver, zval *values, uint32_t count, zval *result);

#endif
