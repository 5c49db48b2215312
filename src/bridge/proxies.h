/* Proxies: Java objects whose methods are callbacks. The runtime generates their classes, which last for the process.
 */

#ifndef JB_BRIDGE_PROXIES_H
#define JB_BRIDGE_PROXIES_H

#include "bridge/callbacks.h"
#include "bridge/generics.h"
#include "bridge/wrappers.h"

typedef struct jb_proxy_class {
	jb_mirror *mirror;
	jb_member_list methods; /* method N runs callback N */
	jb_generic **results; /* of each method, where the signatures say more than its descriptor */
	jb_target *plain_constructor;
	jfieldID handle_field;
	jb_generic *last_declared; /* the type that an instance was last passed as, */
	jb_generic **declared_results; /* and what that makes of each method's result */
	jb_generic *last_offered; /* likewise, for a closure's result */
	jb_generic *last_usable;
	bool has_further_proxies; /* a closure has needed more than one */
	bool has_told_results; /* an instance has learnt a result's type from where it was passed */
} jb_proxy_class;

/* The class that extends the first supertype, implements the others, and overrides `methods`. */
jb_proxy_class *jb_proxy_class_get(const jb_lineage *supertypes, const jb_member_list *methods);

/* Returns NULL, throwing nothing, unless the class is a proxy's. */
jb_proxy_class *jb_proxy_class_of(const jb_mirror *mirror);

/* A list for one instance, with each callback's method and result filled in. */
jb_callbacks *jb_proxy_callbacks(const jb_proxy_class *type);

/*
 * Returns a local reference to an instance that owns `callbacks`, or frees them. It is made by one of the superclass's
 * constructors or, if that is NULL, the one with no parameters. For `key`, see jb_callbacks_set_owner().
 */
jobject jb_proxy_new(jb_proxy_class *type, jb_callbacks *callbacks, const jb_mirror_member *constructor,
	const jvalue *arguments, zend_ulong key);

/*
 * A local reference to a one-method interface's proxy. `result` is the type that is declared for what it returns, or
 * NULL. A closure has the same proxy while Java keeps it, unless it is declared to return two different types.
 */
jobject jb_proxy_for_closure(jb_mirror *interface_type, zval *closure, jb_generic *result);

/* If the object is a proxy, gives the results that its class leaves open the types that they have in `declared`. */
bool jb_proxy_declare(const jb_wrapper *wrapper, jb_generic *declared);

#endif
