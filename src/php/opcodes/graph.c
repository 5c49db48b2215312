#include "php/opcodes/graph.h"

static jb_block *add_block(jb_graph *graph, uint32_t start)
{
	jb_block *block = &graph->blocks[graph->count++];

	*block = (jb_block){.start = start, .handler = JB_NO_BLOCK, .finally_end = JB_NO_BLOCK, .loop = JB_NO_BLOCK};
	return block;
}

/* The engine's blocks, each cut again after a dead end. */
static void cut_blocks(jb_graph *graph, const zend_cfg *cfg, const jb_roles *roles)
{
	uint32_t length = graph->op_array->last;
	size_t most = (size_t) cfg->blocks_count;
	jb_block *block = NULL;

	for (uint32_t i = 0; i < length; i++) {
		most += (roles[i] & JB_ROLE_DEAD_END) != 0;
	}
	graph->blocks = JB_GRAPH_ARRAY(jb_block, most);
	graph->block_of = JB_GRAPH_ARRAY(int, length);
	if (cfg->blocks[0].len == 0) {
		add_block(graph, 0);
	}
	for (uint32_t i = 0; i < length; i++) {
		if (i == 0 || cfg->map[i] != cfg->map[i - 1] || (roles[i - 1] & JB_ROLE_DEAD_END)) {
			block = add_block(graph, i);
		}
		block->length++;
		graph->block_of[i] = graph->count - 1;
	}
}

static void copy_edges(jb_graph *graph, const zend_cfg *cfg, const jb_roles *roles)
{
	for (jb_block *block = graph->blocks; block < graph->blocks + graph->count; block++) {
		uint32_t last = block->start + block->length - 1;

		if (block->length && (roles[last] & JB_ROLE_DEAD_END)) {
			continue;
		}
		const zend_basic_block *original = &cfg->blocks[block->length ? cfg->map[last] : 0];

		block->successors = JB_GRAPH_ARRAY(int, original->successors_count);
		for (int i = 0; i < original->successors_count; i++) {
			int target = original->successors[i];

			/* Optimized code may end with an unreachable FREE, which falls through to no block. */
			if (target < cfg->blocks_count) {
				block->successors[block->successor_count++] = graph->block_of[cfg->blocks[target].start];
			}
		}
	}
}

/* Regions are in the order of their starts, and a region guards everything before its last handler. */
static void set_handlers(jb_graph *graph)
{
	const zend_try_catch_element *next = graph->op_array->try_catch_array;
	const zend_try_catch_element *end = next + graph->op_array->last_try_catch;
	const zend_try_catch_element **open = JB_GRAPH_ARRAY(const zend_try_catch_element *, end - next);
	size_t depth = 0;

	for (jb_block *block = &graph->blocks[graph->block_of[0]]; block < graph->blocks + graph->count; block++) {
		while (next < end && next->try_op <= block->start) {
			open[depth++] = next++;
		}
		while (depth > 0 && block->start >= MAX(open[depth - 1]->catch_op, open[depth - 1]->finally_op)) {
			depth--;
		}
		if (depth > 0) {
			const zend_try_catch_element *region = open[depth - 1];

			block->handler = graph->block_of[block->start < region->catch_op ? region->catch_op : region->finally_op];
		}
	}
}

/* Sets each caller's `finally_end`, and counts the callers as the successors of that block. */
static void find_finally_calls(jb_graph *graph)
{
	const zend_op_array *op_array = graph->op_array;
	int *end_by_start = JB_GRAPH_ARRAY(int, graph->count);

	for (int i = 0; i < op_array->last_try_catch; i++) {
		const zend_try_catch_element *region = &op_array->try_catch_array[i];

		if (region->finally_op) {
			end_by_start[graph->block_of[region->finally_op]] = graph->block_of[region->finally_end];
		}
	}
	for (jb_block *block = graph->blocks; block < graph->blocks + graph->count; block++) {
		int end = jb_block_ends_with(graph, block, ZEND_FAST_CALL) ? end_by_start[block->successors[0]] : 0;

		/* When a `finally` block never ends, the optimizer may have removed its last instruction. */
		if (end && block->successor_count == 2 && jb_block_ends_with(graph, &graph->blocks[end], ZEND_FAST_RET)) {
			block->finally_end = end;
			graph->blocks[end].successor_count++;
		}
	}
}

/*
 * A way out of a `try` goes to the `finally` block, and from its end to the block after the call. That one still lies
 * within the region, but has left it: it belongs to the handler outside.
 */
static void route_through_finally(jb_graph *graph)
{
	find_finally_calls(graph);
	for (jb_block *block = graph->blocks; block < graph->blocks + graph->count; block++) {
		if (jb_block_ends_with(graph, block, ZEND_FAST_RET)) {
			block->successors = JB_GRAPH_ARRAY(int, block->successor_count);
			block->successor_count = 0;
		}
	}
	for (int i = 0; i < graph->count; i++) {
		if (graph->blocks[i].finally_end != JB_NO_BLOCK) {
			jb_block *end = &graph->blocks[graph->blocks[i].finally_end];

			graph->blocks[i].successor_count = 1;
			end->successors[end->successor_count++] = i + 1;
			graph->blocks[i + 1].handler = end->handler;
		}
	}
}

void jb_graph_build(jb_graph *graph, const zend_op_array *op_array, const zend_cfg *cfg, const jb_roles *roles)
{
	*graph = (jb_graph){.op_array = op_array};
	cut_blocks(graph, cfg, roles);
	copy_edges(graph, cfg, roles);
	if (op_array->last_try_catch) {
		set_handlers(graph);
		route_through_finally(graph);
	}
}
