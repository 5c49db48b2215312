/* Carries out a call whose method has been chosen, and hands its result to PHP. `result` starts as null. */

#ifndef JB_BRIDGE_CALLS_DISPATCH_H
#define JB_BRIDGE_CALLS_DISPATCH_H

#include "bridge/convert/exceptions.h"
#include "bridge/calls/invoke.h"
#include "support/memory_limit.h"

typedef struct {
	jb_mirror_member *method;
	jb_target *target;
	jclass holder; /* the receiver of a static method or constructor; else NULL */
	bool spread;
} jb_dispatch;

/* Converts the arguments first. Takes the dispatch by value: a callback may replace the plan that it came from. */
void jb_dispatch_converting(jb_dispatch dispatch, jobject receiver, zval *values, uint32_t count, zval *result);

void jb_dispatch_deliver_other(jb_mirror_member *method, jvalue value, zval *result);

static zend_always_inline void jb_dispatch_deliver(jb_mirror_member *method, jvalue value, zval *result)
{
	if (EXPECTED(method->type.type == JB_TYPE_INT)) {
		ZVAL_LONG(result, value.i);
	} else {
		jb_dispatch_deliver_other(method, value, result);
	}
}

static zend_always_inline jobject jb_dispatch_receiver(const jb_dispatch *dispatch, jobject receiver)
{
	return dispatch->holder ? dispatch->holder : receiver;
}

/* For arguments that are jvalues already. */
static zend_always_inline void jb_dispatch_plain(
	const jb_dispatch *dispatch, jobject receiver, const jvalue *arguments, zval *result)
{
	jb_mirror_member *method = dispatch->method;
	jvalue value;

	if (EXPECTED(jb_invoke(
			method->type.vm, dispatch->target, jb_dispatch_receiver(dispatch, receiver), arguments, &value))) {
		jb_dispatch_deliver(method, value, result);
	} else {
		jb_raise(method->type.vm);
	}
}

/* Through the target's direct invoker. Returns false if that declines. */
static zend_always_inline bool jb_dispatch_direct(
	const jb_dispatch *dispatch, uint32_t strings, jobject receiver, const jvalue *arguments, zval *result)
{
	jb_mirror_member *method = dispatch->method;
	jvalue value;
	jb_direct_outcome outcome = jb_invoke_direct(
		method, dispatch->target, jb_dispatch_receiver(dispatch, receiver), arguments, &value, strings);

	if (UNEXPECTED(outcome != JB_DIRECT_RETURNED)) {
		return outcome == JB_DIRECT_FAILED && !jb_raise(method->type.vm);
	}
	const jb_slice *text = (const jb_slice *) value.l;
	if (method->type.form != JB_FORM_STRING) {
		jb_dispatch_deliver(method, value, result);
	} else if (text) {
		jb_memory_limit_check(text->length);
		ZVAL_STRINGL(result, text->bytes, text->length);
	}
	return true;
}

#endif
