/* Reads values for a dump, in which no two texts may look alike, and sums up those that are too long for one. */

#ifndef JB_BRIDGE_DUMPS_VALUES_H
#define JB_BRIDGE_DUMPS_VALUES_H

#include "bridge/wrappers/wrappers.h"

/*
 * Takes over what has come out for JB_WANT_OBJECT, and converts it. Some text becomes an array: with its `surrogates`,
 * if it has halves of pairs, and with a `digest` for its `text`, if it has more than `max_bytes`.
 */
bool jb_dump_value(jb_vm *vm, const jb_value *value, size_t max_bytes, zval *result);

/* Adds the `digest` of an array of primitives. */
void jb_dump_add_digest(jb_wrapper *array, zval *info);

#endif
