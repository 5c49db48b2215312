#include "host/survey/graph.h"

struct jb_need {
	jb_survey_node *needer;
	jb_survey_node *needed;
	bool is_certain;
	jb_need *next_of_needer;
	jb_need *next_of_needed;
};

typedef struct {
	jb_survey_node *first;
	jb_survey_node **end;
} queue;

static jb_survey_node *add_node(jb_graph *graph, jb_hosted_member *member)
{
	jb_survey_node *node = JB_ARENA_NEW(&graph->arena, jb_survey_node, 1);

	node->member = member;
	*(graph->last ? &graph->last->next : &graph->first) = node;
	graph->last = node;
	return node;
}

jb_survey_node *jb_graph_member(jb_graph *graph, jb_hosted_member *member, jb_survey_role role)
{
	HashTable *nodes = jb_lazy_table(&graph->members[role]);
	jb_survey_node *node = zend_hash_index_find_ptr(nodes, jb_address_key(member));

	if (!node) {
		node = zend_hash_index_add_new_ptr(nodes, jb_address_key(member), add_node(graph, member));
		node->role = role;
	}
	return node;
}

jb_survey_node *jb_graph_part(jb_graph *graph, jb_method *method)
{
	jb_survey_node *node = add_node(graph, &method->member);

	node->role = JB_SURVEY_PART;
	return node;
}

jb_survey_node *jb_graph_lack(jb_graph *graph, jb_missing kind, const char *name)
{
	jb_survey_node *node = zend_hash_str_find_ptr(jb_lazy_table(&graph->lacks), name, strlen(name));

	if (!node) {
		node = zend_hash_str_add_ptr(&graph->lacks, name, strlen(name), add_node(graph, NULL));
		node->is_lacked = true;
		node->kind = kind;
		node->name = jb_arena_text(&graph->arena, name);
	}
	return node;
}

void jb_graph_need(jb_graph *graph, jb_survey_node *needer, jb_survey_node *needed, bool is_certain)
{
	jb_need *need = JB_ARENA_NEW(&graph->arena, jb_need, 1);

	*need = (jb_need){needer, needed, is_certain, NULL, needed->needers};
	needed->needers = need;
	*(needer->last_need ? &needer->last_need->next_of_needer : &needer->needs) = need;
	needer->last_need = need;
}

static void enqueue(queue *reached, jb_survey_node *node)
{
	*reached->end = node;
	reached->end = &node->next_reached;
}

/* Of the lacks that have come this far, a node takes the first in its code. */
static void blame(jb_survey_node *node, const jb_need *found, bool is_certain)
{
	const jb_need *need = node->needs;

	while (need != found && !(need->needed->cause && (need->is_certain || !is_certain))) {
		need = need->next_of_needer;
	}
	node->is_certain = is_certain;
	if (jb_class_is_jdk(node->member->owner)) {
		node->cause = node;
		return;
	}
	node->cause = need->needed->cause;
	node->needer = need->needed->needer ? need->needed->needer : node->member;
}

static void spread(queue *reached, bool is_certain)
{
	for (const jb_survey_node *node = reached->first; node; node = node->next_reached) {
		for (const jb_need *need = node->needers; need; need = need->next_of_needed) {
			if (!need->needer->cause && (need->is_certain || !is_certain)) {
				blame(need->needer, need, is_certain);
				enqueue(reached, need->needer);
			}
		}
	}
}

void jb_graph_spread(jb_graph *graph)
{
	queue reached = {NULL, &reached.first};

	for (jb_survey_node *node = graph->first; node; node = node->next) {
		node->cause = node->is_lacked ? node : NULL;
		node->needer = NULL;
		node->is_certain = node->is_lacked;
		node->next_reached = NULL;
		if (node->is_lacked) {
			enqueue(&reached, node);
		}
	}
	spread(&reached, true);
	spread(&reached, false);
}

void jb_graph_free(jb_graph *graph)
{
	for (int role = 0; role < JB_SURVEY_PART; role++) {
		zend_hash_destroy(jb_lazy_table(&graph->members[role]));
	}
	zend_hash_destroy(jb_lazy_table(&graph->lacks));
	jb_arena_free(&graph->arena);
}
