/*
 * Finds the wrapper that an object already has, for the classes whose instances have only one (see jb_sharing).
 *
 * The index is on the C heap, and points to wrappers without owning them: each leaves it as it is freed. Only a
 * wrapper's identity number is noted, never its reference, which may be replaced.
 */

#ifndef JB_BRIDGE_WRAPPERS_IDENTITIES_H
#define JB_BRIDGE_WRAPPERS_IDENTITIES_H

#include "bridge/wrappers/wrappers.h"

/* Every hosted `new` passes here, so all but growing is inline. */
static zend_always_inline uint32_t jb_identity_of(const jb_vm *vm, jobject object)
{
	/* The host's numbers are addresses, whose low bits repeat. */
	return (uint32_t) (vm->runtime->identity(vm->env, object) * UINT64_C(0x9E3779B97F4A7C15) >> 32);
}

static zend_always_inline jb_wrapper **jb_identities_bucket(const jb_wrapper_index *index, uint32_t identity)
{
	return &index->buckets[identity & index->mask];
}

/* Compares the object with each wrapper of a chain. */
jb_wrapper *jb_identities_search(jb_wrapper *first, jobject object, uint32_t identity);

/* Returns NULL, throwing nothing, if the object has no wrapper. */
static zend_always_inline jb_wrapper *jb_identities_find(const jb_vm *vm, jobject object, uint32_t identity)
{
	jb_wrapper *first = *jb_identities_bucket(&vm->wrappers, identity);

	return first ? jb_identities_search(first, object, identity) : NULL;
}

void jb_identities_grow(jb_wrapper_index *index);

/* For a wrapper whose `identity` is set. */
static zend_always_inline void jb_identities_add(jb_wrapper_index *index, jb_wrapper *wrapper)
{
	jb_wrapper **bucket = jb_identities_bucket(index, wrapper->identity);

	wrapper->next = *bucket;
	*bucket = wrapper;
	if (UNEXPECTED(++index->count > index->mask)) {
		jb_identities_grow(index);
	}
}

static zend_always_inline void jb_identities_remove(jb_wrapper_index *index, const jb_wrapper *wrapper)
{
	jb_wrapper **link = jb_identities_bucket(index, wrapper->identity);

	while (UNEXPECTED(*link != wrapper)) {
		link = &(*link)->next;
	}
	*link = wrapper->next;
	index->count--;
}

/* Gives an index that is empty, or is `{0}`, its first size. */
void jb_identities_reset(jb_wrapper_index *index);

/* Keeps a wrapper alive until the request closes, as PHP keeps the cases of its own enums. */
void jb_identities_keep(jb_wrapper *wrapper);

void jb_identities_begin_request(void);
void jb_identities_close_request(void);

#endif
