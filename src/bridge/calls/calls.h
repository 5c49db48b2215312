/* Calls a method by name. Each view keeps one jb_callable for each name that has been called through it. */

#ifndef JB_BRIDGE_CALLS_CALLS_H
#define JB_BRIDGE_CALLS_CALLS_H

#include "bridge/calls/plans.h"

typedef struct {
	jb_view *view;
	uint32_t generation;
	jb_plans plans;
	jb_member_list methods; /* in the connection's arena; never empty */
} jb_callable;

/* Returns NULL, throwing nothing, if the name reaches no method. */
jb_callable *jb_callable_find(jb_view *view, zend_string *name);

/* Chooses an overload for the values, and prepares it. */
bool jb_call_dispatch(jb_view *view, zend_string *name, zval *values, uint32_t count, jb_dispatch *dispatch);

/* A name, and what it reached last. */
typedef struct {
	jb_callable *last; /* these two start as NULL */
	jb_callable *earlier;
	const jb_plan *plan; /* the last that held; jb_call() only sets it */
	zend_string *name;
} jb_method_cache;

/* `receiver` is ignored for a class. */
void jb_call(jb_method_cache *site, jb_view *view, jobject receiver, zval *values, uint32_t count, zval *result);

#endif
