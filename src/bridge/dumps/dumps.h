/*
 * What var_dump(), `(array)` and their kin show of a wrapper: a tree of arrays and scalars in which objects that differ
 * look different. It holds no wrappers, since each read may make a new one and so no reader could see a cycle.
 */

#ifndef JB_BRIDGE_DUMPS_DUMPS_H
#define JB_BRIDGE_DUMPS_DUMPS_H

#include "bridge/wrappers/wrappers.h"

/*
 * Returns a new array, and notes a failure in it instead of throwing. With `for_comparing`, equal objects look equal
 * too: a set or map is sorted, and a collection's class is its interface.
 */
HashTable *jb_dump(jb_wrapper *wrapper, bool for_comparing);

#endif
