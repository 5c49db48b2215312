/* Proxies: Java objects whose methods are callbacks. The runtime generates their classes, once each. */

#ifndef JB_BRIDGE_CALLBACKS_PROXIES_H
#define JB_BRIDGE_CALLBACKS_PROXIES_H

#include "bridge/callbacks/callbacks.h"

typedef struct jb_proxy_class {
	jb_mirror *mirror;
	jb_member_list methods; /* method N runs callback N */
	const struct jb_proxy_types *own; /* what the class's own supertypes make of them */
	const struct jb_proxy_types *last_used;
	jb_target *plain_constructor;
	jb_mirror_member *id_field;
	bool stands_for_objects; /* some instances do: see object_proxies.h */
	bool has_told_results; /* an instance has learnt a result's type from where it was passed */
	bool has_further_proxies; /* a closure has needed more than one */
} jb_proxy_class;

/* The class that extends the first supertype, implements the others, and overrides `methods`. */
jb_proxy_class *jb_proxy_class_get(const jb_lineage *supertypes, const jb_member_list *methods);

/* Likewise, but for one PHP class alone, whose name it recalls. Takes NULL too. */
jb_proxy_class *jb_proxy_class_for(
	const zend_class_entry *ce, const jb_lineage *supertypes, const jb_member_list *methods);

/* A list for one instance, with each callback's method and result filled in. */
jb_callbacks *jb_proxy_callbacks(const jb_proxy_class *type);

/*
 * Returns a handle to an instance that owns `callbacks`, or frees them. It is made by one of the superclass's
 * constructors or, if that is NULL, the one with no parameters. For `key`, see jb_callbacks_set_owner().
 */
jb_handle *jb_proxy_new(jb_proxy_class *type, jb_callbacks *callbacks, const jb_mirror_member *constructor,
	const jb_value *arguments, zend_ulong key);

/* Has a clone own `callbacks`, in place of those that it shares with its original; or frees them. */
bool jb_proxy_give_callbacks(jb_proxy_class *type, jb_handle *clone, jb_callbacks *callbacks);

/* An instance's list. Returns NULL, throwing nothing, if the request that made it has ended. */
jb_callbacks *jb_proxy_callbacks_of(jb_proxy_class *type, jb_handle *proxy);

#endif
