/*
 * Finds the wrapper that an object already has, for the classes whose instances have only one (see jb_sharing).
 *
 * The index is on the C heap, and points to wrappers without owning them: each leaves it as it is freed. Only a
 * wrapper's identity number is noted, never its reference, which may be replaced.
 */

#ifndef JB_BRIDGE_IDENTITIES_H
#define JB_BRIDGE_IDENTITIES_H

#include "bridge/wrappers.h"

/* Indexes the class's lone wrapper, and seeks the object's. */
jb_wrapper *jb_identities_search(jb_mirror *mirror, jobject object, uint32_t *identity);

/* Returns NULL, throwing nothing, if the object has no wrapper. `identity` is then for jb_identities_add(). */
static zend_always_inline jb_wrapper *jb_identities_find(jb_mirror *mirror, jobject object, uint32_t *identity)
{
	*identity = 0;
	return mirror->shared_wrappers > 0 ? jb_identities_search(mirror, object, identity) : NULL;
}

/* Both are for a wrapper whose `identity` is set. */
void jb_identities_link(jb_wrapper *wrapper);
void jb_identities_unlink(const jb_wrapper *wrapper);

/* Most wrappers are freed before their class has a second one, and so never need their identity asked for. */
static zend_always_inline void jb_identities_add(jb_wrapper *wrapper, uint32_t identity)
{
	jb_mirror *mirror = wrapper->view->mirror;

	if (mirror->shared_wrappers++ == 0) {
		mirror->lone_wrapper = wrapper;
	} else {
		wrapper->identity = identity;
		jb_identities_link(wrapper);
	}
}

static zend_always_inline void jb_identities_remove(const jb_wrapper *wrapper)
{
	jb_mirror *mirror = wrapper->view->mirror;

	mirror->shared_wrappers--;
	if (mirror->lone_wrapper == wrapper) {
		mirror->lone_wrapper = NULL;
	} else {
		jb_identities_unlink(wrapper);
	}
}

/* Keeps a wrapper alive until the request closes, as PHP keeps the cases of its own enums. */
void jb_identities_keep(jb_wrapper *wrapper);

void jb_identities_begin_request(void);
void jb_identities_close_request(void);

#endif
