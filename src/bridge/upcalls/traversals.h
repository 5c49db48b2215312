/* Serves the methods of the Iterables and Iterators that callbacks/traversals.h makes. */

#ifndef JB_BRIDGE_UPCALLS_TRAVERSALS_H
#define JB_BRIDGE_UPCALLS_TRAVERSALS_H

#include "bridge/callbacks/callbacks.h"

/* Answers an upcall. Returns the throwable that it is to throw instead, or NULL. */
jb_handle *jb_traversal_serve(jb_callback *callback, jb_upcall *call);

#endif
