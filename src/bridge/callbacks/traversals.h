/* A Traversable as Java's Iterable or Iterator, which reads each element only when Java asks for it. Keys are dropped.
 */

#ifndef JB_BRIDGE_CALLBACKS_TRAVERSALS_H
#define JB_BRIDGE_CALLBACKS_TRAVERSALS_H

#include "bridge/callbacks/callbacks.h"
#include "bridge/callbacks/cursors.h"
#include "bridge/generics/generics.h"

/* The elements are of type `element`, which may be NULL. Each of the callbacks has it as its `result`. */
jb_handle *jb_iterable_for(jb_vm *vm, zval *traversable, jb_generic *element);

/* Likewise. For `resumes`, see jb_cursor_open(). */
jb_handle *jb_iterator_for(jb_vm *vm, zval *traversable, bool resumes, jb_generic *element);

/* The methods of an Iterator, in the order of its callbacks. Their target is a cursor. */
enum {
	JB_ITERATOR_HAS_NEXT,
	JB_ITERATOR_NEXT,
};

#endif
