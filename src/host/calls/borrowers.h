/*
 * Some wrappers hold a pointer into another's memory, but no reference to it. On a JVM the other nearly always outlives
 * them by luck. Here it would be freed at once, so the calls to and from PHP add the references that are missing.
 * docs/java-half.md lists the cases. Each keeps only so many objects, since the library may well have made a copy.
 */

#ifndef JB_HOST_CALLS_BORROWERS_H
#define JB_HOST_CALLS_BORROWERS_H

#include "host/classes/method.h"

void jb_borrower_attach(jb_object *result, jb_object *receiver);
void jb_borrower_keep_arguments(jb_method *method, jb_object *receiver, const jb_hosted_value *arguments);

/* For a call from PHP that has succeeded. */
static zend_always_inline void jb_borrowers_note(
	jb_method *method, jb_object *receiver, const jb_hosted_value *arguments, jb_hosted_value result)
{
	const jb_object *made = method->member.type == JB_TYPE_OBJECT ? result.object : NULL;

	if (made && made->references == 1 && (made->class->is_proxy || made->class->has_finalizer)) {
		jb_borrower_attach(result.object, receiver);
	}
	if (method->parameter_count > 0 && method->has_references
		&& (receiver->class->is_proxy || receiver->class->has_finalizer)) {
		jb_borrower_keep_arguments(method, receiver, arguments);
	}
}

/* For what a proxy's method that is a PHP function has returned, which may be NULL. */
void jb_borrower_keep_result(jb_method *method, jb_object *receiver, jb_object *result);

#endif
