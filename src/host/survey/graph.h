/*
 * What needs what. A node is a method, a static field, a part of a method's code, or something that is lacked. Lacks
 * spread backward along the needs, breadth first, so each node and need is handled a fixed number of times.
 * All of it is in the graph's arena.
 */

#ifndef JB_HOST_SURVEY_GRAPH_H
#define JB_HOST_SURVEY_GRAPH_H

#include "host/classes/method.h"
#include "host/survey/survey.h"

typedef struct jb_need jb_need;
typedef struct jb_survey_node jb_survey_node;

/* A member has at most one node for each of the first two. */
typedef enum {
	JB_SURVEY_USE, /* calling the method, or reading the field */
	JB_SURVEY_WRITES, /* the static fields that the method sets for its class's initialiser */
	JB_SURVEY_PART, /* a stretch of its code */
} jb_survey_role;

struct jb_survey_node {
	jb_hosted_member *member; /* what it is, or is a part of; NULL for a lack that is no member */
	jb_survey_role role;
	jb_survey_node *next; /* in the order made */
	jb_need *needs; /* in the order of its code */
	jb_need *last_need;
	jb_need *needers;

	bool is_lacked; /* itself */
	jb_missing kind;
	const char *name; /* if it has no member */

	/* For a loader: its code up to the load, and after that. */
	jb_survey_node *approach;
	jb_survey_node *aftermath;

	/* What jb_graph_spread() finds. */
	const jb_survey_node
		*cause; /* NULL if it lacks nothing. The JDK's members answer for what they need in their turn */
	const jb_hosted_member *needer;
	bool is_certain;
	jb_survey_node *next_reached;
};

/* Starts as `{0}`. */
typedef struct {
	jb_arena arena;
	jb_survey_node *first;
	jb_survey_node *last;
	HashTable members[JB_SURVEY_PART];
	HashTable lacks;
	jb_error error;
} jb_graph;

/* The one node that a member has for a role. */
jb_survey_node *jb_graph_member(jb_graph *graph, jb_hosted_member *member, jb_survey_role role);

/* A new node, for a part of a method's code. */
jb_survey_node *jb_graph_part(jb_graph *graph, jb_method *method);

/* The one node for a lack that is no member. */
jb_survey_node *jb_graph_lack(jb_graph *graph, jb_missing kind, const char *name);

/* `is_certain` is whether every way through `needer` meets it. */
void jb_graph_need(jb_graph *graph, jb_survey_node *needer, jb_survey_node *needed, bool is_certain);

/* Gives each node the nearest of its lacks, and a certain one before any other. It may be done again. */
void jb_graph_spread(jb_graph *graph);

void jb_graph_free(jb_graph *graph);

#endif
