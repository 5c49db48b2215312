#include "php/opcodes/loops.h"

typedef struct node node;

typedef struct entry {
	node *from;
	struct entry *next;
} entry;

struct node {
	entry *entries; /* the edges that lead here */
	node *parent; /* in the search */
	int next_edge;
	int number; /* in the order of the search, from 1 */
	int last_descendant;
	node *cycle; /* the head of the innermost cycle around it */
	node *merged_into; /* a shortcut to the outermost so far */
	node *next_member; /* of the cycle that is being gathered */
	bool is_header;
};

typedef struct {
	jb_graph *graph;
	node *nodes;
	node **in_order;
	int count;
} finder;

static void add_entry(node *to, entry *edge)
{
	edge->next = to->entries;
	to->entries = edge;
}

/* The target of a node's next edge, or NULL after the last. */
static node *follow_next_edge(finder *self, node *from)
{
	const jb_block *block = &self->graph->blocks[from - self->nodes];
	int number = from->next_edge++;
	int target = number < block->successor_count ? block->successors[number] : block->handler;

	if (number > block->successor_count || target == JB_NO_BLOCK) {
		return NULL;
	}
	entry *edge = JB_GRAPH_ARRAY(entry, 1);
	edge->from = from;
	add_entry(&self->nodes[target], edge);
	return &self->nodes[target];
}

static node *enter(finder *self, node *next, node *parent)
{
	self->in_order[self->count++] = next;
	next->number = self->count;
	next->parent = parent;
	return next;
}

static void search(finder *self)
{
	node *current = enter(self, self->nodes, NULL);

	while (current) {
		node *next = follow_next_edge(self, current);

		if (!next) {
			current->last_descendant = self->count;
			current = current->parent;
		} else if (!next->number) {
			current = enter(self, next, current);
		}
	}
}

static bool descends_from(const node *descendant, const node *ancestor)
{
	return descendant->number >= ancestor->number && descendant->number <= ancestor->last_descendant;
}

static node *outermost(node *member)
{
	while (member->merged_into) {
		if (member->merged_into->merged_into) {
			member->merged_into = member->merged_into->merged_into;
		}
		member = member->merged_into;
	}
	return member;
}

static void add_member(node *head, node *member, node **pending)
{
	member = outermost(member);
	if (member != head) {
		member->cycle = member->merged_into = head;
		member->next_member = *pending;
		*pending = member;
	}
}

/* Walks backwards from the edges that return to `head`. An edge from elsewhere becomes one of the head's own. */
static void gather_cycle(node *head)
{
	node *pending = NULL;

	for (const entry *edge = head->entries; edge; edge = edge->next) {
		if (descends_from(edge->from, head)) {
			head->is_header = true;
			add_member(head, edge->from, &pending);
		}
	}
	while (pending) {
		entry *edge = pending->entries;

		pending = pending->next_member;
		while (edge) {
			entry *next = edge->next;

			if (descends_from(edge->from, head)) {
				add_member(head, edge->from, &pending);
			} else {
				head->is_header = false;
				add_entry(head, edge);
			}
			edge = next;
		}
	}
}

static bool has_backward_edge(const jb_graph *graph)
{
	for (int i = 0; i < graph->count; i++) {
		for (int edge = 0; edge < graph->blocks[i].successor_count; edge++) {
			if (graph->blocks[i].successors[edge] <= i) {
				return true;
			}
		}
	}
	return false;
}

void jb_find_loops(jb_graph *graph)
{
	if (!has_backward_edge(graph)) {
		return;
	}
	finder self = {
		.graph = graph,
		.nodes = JB_GRAPH_ARRAY(node, graph->count),
		.in_order = JB_GRAPH_ARRAY(node *, graph->count),
	};

	search(&self);
	for (int i = self.count - 1; i >= 0; i--) {
		gather_cycle(self.in_order[i]);
	}
	for (int i = 0; i < self.count; i++) {
		const node *each = self.in_order[i];
		int index = (int) (each - self.nodes);

		if (each->is_header) {
			graph->blocks[index].loop = index;
		} else if (each->cycle) {
			graph->blocks[index].loop = graph->blocks[each->cycle - self.nodes].loop;
		}
	}
}
