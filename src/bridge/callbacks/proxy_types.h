/*
 * What generic signatures say about a proxy's methods. Its class may leave that open, as a bare Supplier does; then the
 * parameter that the proxy is passed for, such as Supplier<Long>, tells it.
 */

#ifndef JB_BRIDGE_CALLBACKS_PROXY_TYPES_H
#define JB_BRIDGE_CALLBACKS_PROXY_TYPES_H

#include "bridge/generics/generics.h"
#include "bridge/callbacks/proxies.h"
#include "bridge/wrappers/wrappers.h"

typedef struct jb_proxy_types {
	const jb_generic *instance;
	bool has_arguments; /* a method is a typed member */
	bool has_results;
	struct {
		jb_mirror_member *method;
		jb_generic *result;
	} items[];
} jb_proxy_types;

/* The class's methods, as those of an `instance`. */
const jb_proxy_types *jb_proxy_types_get(jb_proxy_class *type, jb_generic *instance);

/* Tells a proxy the types of the arguments that it will get as a `declared`. */
bool jb_proxy_declare_arguments(jb_proxy_class *type, jb_handle *proxy, jb_generic *declared);

/* Likewise for its results too. */
bool jb_proxy_declare_types(jb_proxy_class *type, jb_handle *proxy, jb_generic *declared);

/* Likewise, if the object is a proxy at all. */
bool jb_proxy_declare(const jb_wrapper *wrapper, jb_generic *declared);

#endif
