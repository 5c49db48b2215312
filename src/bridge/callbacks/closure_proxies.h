/*
 * A Closure as an instance of a one-method interface. It has the same proxy for as long as Java keeps that, unless it
 * is declared to return two different types.
 */

#ifndef JB_BRIDGE_CALLBACKS_CLOSURE_PROXIES_H
#define JB_BRIDGE_CALLBACKS_CLOSURE_PROXIES_H

#include "bridge/generics/generics.h"

/* `result` is the type of what the closure returns, or NULL. */
jb_handle *jb_proxy_for_closure(jb_mirror *interface_type, zval *closure, jb_generic *result);

/* Likewise, with the types that the method has in `declared`, which is the interface or a supertype of it. */
jb_handle *jb_proxy_for_declared_closure(jb_mirror *interface_type, zval *closure, jb_generic *declared);

#endif
