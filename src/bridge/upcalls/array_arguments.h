/* Java's arrays as the arguments of a PHP function. */

#ifndef JB_BRIDGE_UPCALLS_ARRAY_ARGUMENTS_H
#define JB_BRIDGE_UPCALLS_ARRAY_ARGUMENTS_H

#include "bridge/callbacks/callbacks.h"

/* Throws if PHP would turn the array into its toString(), which is only an address, for the parameter at `index`. */
bool jb_array_argument_check(const jb_callback *callback, uint32_t index, const zval *array);

/* The values, with the elements of the last one in its place. */
bool jb_array_argument_spread(const zval *values, uint32_t count, zval *list);

#endif
