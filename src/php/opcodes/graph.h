/*
 * The basic blocks of an op array, and the ways between them. It starts from the engine's graph, which is made for the
 * optimizer: there a `finally` block leads nowhere, its callers also go straight on, and so does a `throw` inside an
 * expression. Everything here runs inside the sandbox, and uses its heap.
 */

#ifndef JB_PHP_OPCODES_GRAPH_H
#define JB_PHP_OPCODES_GRAPH_H

#include "php/opcodes/role.h"

#include "Optimizer/zend_cfg.h"

#define JB_NO_BLOCK (-1)

typedef struct {
	uint32_t start;
	uint32_t length;
	int *successors; /* a branch's jump comes first; a jump table may repeat a target */
	int successor_count;
	int handler; /* where an exception goes */
	int finally_end; /* if it calls a `finally` block, the block that comes back from there */
	int loop; /* set by jb_find_loops() */
	bool reachable; /* set by jb_find_reachable() */
} jb_block;

typedef struct {
	const zend_op_array *op_array;
	jb_block *blocks;
	int count;
	int *block_of; /* by instruction */
} jb_graph;

void jb_graph_build(jb_graph *graph, const zend_op_array *op_array, const zend_cfg *cfg, const jb_roles *roles);

/* NULL for the empty block that may come first. */
static inline const zend_op *jb_last_instruction(const jb_graph *graph, const jb_block *block)
{
	return block->length ? &graph->op_array->opcodes[block->start + block->length - 1] : NULL;
}

static inline bool jb_block_ends_with(const jb_graph *graph, const jb_block *block, uint8_t opcode)
{
	return block->length && jb_last_instruction(graph, block)->opcode == opcode;
}

#define JB_GRAPH_ARRAY(type, count) ((type *) zend_arena_calloc(&CG(arena), (size_t) (count), sizeof(type)))

#endif
