/* Proxies: Java objects whose methods are callbacks. The runtime generates their classes, which last for the process.
 */

#ifndef JB_BRIDGE_PROXIES_H
#define JB_BRIDGE_PROXIES_H

#include "bridge/callbacks.h"

typedef struct jb_proxy_class {
	jb_mirror *mirror;
	jb_member_list methods; /* method N runs callback N */
	jb_target *plain_constructor;
} jb_proxy_class;

/* The class that extends the first supertype, implements the others, and overrides `methods`. */
jb_proxy_class *jb_proxy_class_get(const jb_lineage *supertypes, const jb_member_list *methods);

/* A list for one instance, with each callback's method filled in. */
jb_callbacks *jb_proxy_callbacks(const jb_proxy_class *type);

/*
 * Returns a local reference to an instance that owns `callbacks`, or frees them. It is made by one of the superclass's
 * constructors or, if that is NULL, the one with no parameters. For `key`, see jb_callbacks_set_owner().
 */
jobject jb_proxy_new(jb_proxy_class *type, jb_callbacks *callbacks, const jb_mirror_member *constructor,
	const jvalue *arguments, zend_ulong key);

/* A local reference to a one-method interface's proxy: the same one for the same closure, while Java keeps it. */
jobject jb_proxy_for_closure(jb_mirror *interface_type, zval *closure);

#endif
