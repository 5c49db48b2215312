/*
 * What callbacks hold, as a graph on the C heap: PHP's objects, arrays and references, the handles that they
 * hold and, in a runtime that counts its objects, all that those lead to. A node whose count exceeds its edges within
 * the graph is held from outside. Building it changes nothing, and runs no PHP code.
 */

#ifndef JB_BRIDGE_MEMORY_HEAP_GRAPH_H
#define JB_BRIDGE_MEMORY_HEAP_GRAPH_H

#include "bridge/callbacks/callbacks.h"

typedef enum {
	JB_NODE_CALLBACKS,
	JB_NODE_OBJECT,
	JB_NODE_ARRAY,
	JB_NODE_PHP_REFERENCE,
	JB_NODE_HANDLE,
	JB_NODE_COUNTED, /* a runtime's object */
} jb_node_kind;

typedef enum {
	JB_FORWARDS,
	JB_BACKWARDS,
} jb_direction;

/* Nodes and edges are numbered from 1. */
typedef struct {
	void *subject;
	jb_vm *vm; /* of callbacks, or a handle */
	int64_t outside_count;
	uint32_t first_edge[2]; /* by direction */
	uint8_t kind;
	bool is_marked[2]; /* by direction; marked forwards means alive */
} jb_node;

typedef struct {
	uint32_t end[2]; /* by direction: the held node, and its holder */
	uint32_t next[2];
} jb_edge;

typedef struct {
	jb_node *nodes; /* those nearer to a callback first */
	jb_edge *edges;
	uint32_t node_count;
	uint32_t edge_count;
	HashTable numbers; /* of the nodes that may have several holders, by subject */
	uint32_t *unread; /* for marking */
} jb_heap_graph;

/* Starts from each list of callbacks that has an owner, and marks as alive what is held from outside. */
void jb_heap_graph_build(jb_heap_graph *graph);

/* Marks a node and all that it leads to, but for those that are alive already. */
void jb_heap_graph_mark(jb_heap_graph *graph, uint32_t number, jb_direction direction);

static inline bool jb_node_is_alive(const jb_node *node)
{
	return node->is_marked[JB_FORWARDS];
}

/* Takes a zeroed graph too, and leaves one. */
void jb_heap_graph_free(jb_heap_graph *graph);

#endif
