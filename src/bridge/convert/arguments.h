/* Converts the arguments of a call. */

#ifndef JB_BRIDGE_CONVERT_ARGUMENTS_H
#define JB_BRIDGE_CONVERT_ARGUMENTS_H

#include "bridge/classes/members.h"

/*
 * Makes an argument for each parameter, from values that fit the method's descriptor; with `spread`, the last ones
 * become its array. A collection that is the receiver, which may be NULL, has a say in how they are boxed.
 */
bool jb_arguments_convert(
	jb_mirror_member *method, bool spread, jb_handle *receiver, zval *values, uint32_t count, jb_value *arguments);

#endif
