/*
 * Some wrappers hold a pointer into another's memory, but no reference to it. On a JVM the other nearly always outlives
 * them by luck. Here it would be freed at once, so the calls that PHP makes add the references that are missing:
 *
 * - A proxy of SWIG's keeps the one that it came from, as in `document.getModel()`.
 * - It keeps those that it was last given by each constructor or void method, as in `parser.setStopper(stopper)`.
 * - Any object with a finaliser likewise keeps direct buffers, as in `new Mat(rows, columns, type, buffer)`.
 */

#ifndef JB_HOST_CALLS_BORROWERS_H
#define JB_HOST_CALLS_BORROWERS_H

#include "host/classes/method.h"

void jb_borrower_attach(jb_object *result, jb_object *receiver);
void jb_borrower_keep(jb_method *method, jb_object *receiver, const jb_hosted_value *arguments);

/* For a call that has succeeded. */
static zend_always_inline void jb_borrowers_note(
	jb_method *method, jb_object *receiver, const jb_hosted_value *arguments, jb_hosted_value result)
{
	if (method->member.type == JB_TYPE_OBJECT) {
		if (result.object && result.object->class->is_proxy && result.object->references == 1) {
			jb_borrower_attach(result.object, receiver);
		}
	} else if (method->has_references && method->member.type == JB_TYPE_VOID && receiver->class->has_finalizer) {
		jb_borrower_keep(method, receiver, arguments);
	}
}

#endif
