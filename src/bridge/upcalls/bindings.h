/* The PHP functions that this request has bound to a class's methods. Each class has one list of callbacks. */

#ifndef JB_BRIDGE_UPCALLS_BINDINGS_H
#define JB_BRIDGE_UPCALLS_BINDINGS_H

#include "bridge/classes/mirror.h"

/* `functions` is keyed by `name(descriptor)`, or by a name that only one method has. All or nothing. */
void jb_bindings_add(jb_mirror *owner, HashTable *functions);

void jb_bindings_remove(jb_mirror *owner);

#endif
