#include "php/opcodes/reachable.h"

#include "php/opcodes/condition.h"

typedef struct {
	jb_fact fact; /* at the block's start */
	bool is_waiting;
} visit;

typedef struct {
	jb_graph *graph;
	visit *visits;
	int *waiting;
	int waiting_count;
} search;

static void arrive(search *self, int index, jb_fact fact)
{
	jb_block *block = &self->graph->blocks[index];
	visit *visit = &self->visits[index];

	if (!block->reachable) {
		block->reachable = true;
		visit->fact = fact;
	} else if (!jb_fact_join(&visit->fact, fact)) {
		return;
	}
	if (!visit->is_waiting) {
		visit->is_waiting = true;
		self->waiting[self->waiting_count++] = index;
	}
}

/* A `finally` block comes back only after a call that can run, and that call ends the block before the target. */
static bool can_take(const jb_graph *graph, const jb_block *block, int edge, jb_fact *fact)
{
	if (block->reachable && jb_block_ends_with(graph, block, ZEND_FAST_RET)) {
		*fact = jb_no_fact;
		return graph->blocks[block->successors[edge] - 1].reachable;
	}
	return jb_can_take_edge(graph, block, edge, fact);
}

static void leave(search *self, int index)
{
	const jb_graph *graph = self->graph;
	const jb_block *block = &graph->blocks[index];
	jb_fact before_last = jb_fact_before_last(graph, block, self->visits[index].fact);

	for (int edge = 0; edge < block->successor_count; edge++) {
		jb_fact fact = before_last;

		if (can_take(graph, block, edge, &fact)) {
			arrive(self, block->successors[edge], fact);
		}
	}
	if (block->handler != JB_NO_BLOCK) {
		arrive(self, block->handler, jb_no_fact);
	}
	/* The end of the `finally` block may have been left before this call was found. */
	if (block->finally_end != JB_NO_BLOCK && graph->blocks[block->finally_end].reachable) {
		arrive(self, index + 1, jb_no_fact);
	}
}

static void remove_untaken_edges(const jb_graph *graph, jb_block *block, jb_fact at_start)
{
	jb_fact before_last = jb_fact_before_last(graph, block, at_start);
	int kept = 0;

	for (int edge = 0; edge < block->successor_count; edge++) {
		jb_fact fact = before_last;

		if (can_take(graph, block, edge, &fact)) {
			block->successors[kept++] = block->successors[edge];
		}
	}
	block->successor_count = kept;
}

void jb_find_reachable(jb_graph *graph)
{
	search self = {
		.graph = graph,
		.visits = JB_GRAPH_ARRAY(visit, graph->count),
		.waiting = JB_GRAPH_ARRAY(int, graph->count),
	};

	arrive(&self, 0, jb_no_fact);
	while (self.waiting_count > 0) {
		int index = self.waiting[--self.waiting_count];

		self.visits[index].is_waiting = false;
		leave(&self, index);
	}
	for (int i = 0; i < graph->count; i++) {
		jb_block *block = &graph->blocks[i];

		if (block->successor_count > 1 || jb_block_ends_with(graph, block, ZEND_FAST_RET)) {
			remove_untaken_edges(graph, block, block->reachable ? self.visits[i].fact : jb_no_fact);
		}
	}
}
