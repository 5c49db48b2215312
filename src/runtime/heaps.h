/* What the bridge and a runtime tell each other in order to free garbage that spans both heaps. */

#ifndef JB_RUNTIME_HEAPS_H
#define JB_RUNTIME_HEAPS_H

#include "runtime/values.h"

typedef struct {
	size_t used; /* in bytes, leaving out garbage that the runtime will soon free by itself */
	size_t limit; /* or 0 */
	size_t large_total; /* of the very large objects ever made, where garbage that goes meanwhile could hide them */
	size_t owner_count; /* of objects with a finaliser or a cleaner, if the runtime knows */
} jb_heap_usage;

/* Something of PHP's that only callbacks hold. */
typedef struct {
	jb_handle *handle; /* if it is a handle; else NULL */
	jb_handle *owner; /* if it is a list of callbacks, a weak handle to the object that holds it; else NULL */
	bool is_unreachable; /* set for an owner that nothing holds but such handles */
} jb_held_node;

/* The part of PHP's heap that leads from callbacks back to the runtime's objects. */
typedef struct {
	jb_held_node *nodes;
	jint *edges; /* pairs of indices: the first holds the second */
	jint node_count;
	jint edge_count;
	bool keeps_intact; /* only look: clear no weak reference to a dead object, and run no finalizer */
} jb_held_graph;

/*
 * Is told that `holder` refers to `object`, whose count of references is `count`. Returns whether the object is new to
 * it. It runs under the runtime's lock.
 */
typedef bool (*jb_trace_visitor)(void *context, const void *holder, const void *object, size_t count);

#endif
