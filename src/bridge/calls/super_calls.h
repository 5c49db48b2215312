/*
 * `parent::name()`. PHP has one int, so a method that only passes on what Java gave it could turn remove(Object) into
 * remove(int), or a Long into an Integer. Within such a call, arguments of the same PHP types keep Java's overload and
 * Java's boxes.
 */

#ifndef JB_BRIDGE_CALLS_SUPER_CALLS_H
#define JB_BRIDGE_CALLS_SUPER_CALLS_H

#include "bridge/calls/calls.h"
#include "bridge/threads/overridden_call.h"

/* Notes the call that is about to be made on `self`. The caller puts the strand's earlier one back afterwards. */
void jb_overridden_call_note(
	jb_overridden_call *call, const jb_mirror_member *method, const zend_object *self, const jb_value *arguments);

/* `frame` is the selector's, and `view` a super view. */
void jb_call_super(jb_method_cache *cache, jb_view *view, jb_handle *receiver, zend_execute_data *frame, zval *result);

#endif
