/* The questions about the JVM as a whole, and its heap. */

#include "jvm/heap/figures.h"
#include "jvm/process/guard.h"
#include "jvm/shared/server/questions.h"
#include "jvm/shared/server/requests.h"

#include <unistd.h>

#define MOST_NODES (1 << 26)

bool jb_serve_greet(jb_visit *visit)
{
	return jb_channel_is_finished(&visit->channel) && jb_reply(visit);
}

bool jb_serve_measure(jb_visit *visit)
{
	jb_jvm_figures figures;

	if (!jb_channel_is_finished(&visit->channel)
		|| !jb_jvm_measure(visit->env, &figures, &visit->session->connection.failure.error)) {
		return false;
	}
	jb_reply(visit);
	jb_put_bytes(&visit->channel, &figures, sizeof(figures));
	return true;
}

/* Any other job is some other request's, and the JVM stays to finish it. */
bool jb_serve_await_jobs(jb_visit *visit)
{
	bool had_any = false;

	return (!jb_jvm_has_started_thread || JB_PERFORM(visit, await_jobs, &had_any))
		&& jb_channel_is_finished(&visit->channel) && jb_reply_word(visit, had_any);
}

bool jb_serve_heap_usage(jb_visit *visit)
{
	jb_heap_usage usage;

	if (!JB_PERFORM(visit, heap_usage, &usage)) {
		return false;
	}
	jb_reply(visit);
	jb_put_bytes(&visit->channel, &usage, sizeof(usage));
	return true;
}

bool jb_serve_check_heap(jb_visit *visit)
{
	if (!jb_channel_is_finished(&visit->channel)) {
		return false;
	}
	jb_request_check_heap(visit);
	return jb_reply(visit);
}

/* A trial replaces each handle's reference, so none may be there twice, or as an owner. */
static void get_node(jb_visit *visit, jb_held_node *node)
{
	jb_held *handle = jb_get_any_handle(visit);
	jb_held *owner = jb_get_any_handle(visit);

	if (jb_channel_expect(
			&visit->channel, handle ? !handle->is_weak && !handle->is_marked && !owner : !owner || owner->is_weak)) {
		*node = (jb_held_node){jb_handle_of(handle), jb_handle_of(owner), false};
		if (handle) {
			handle->is_marked = true;
		}
	}
}

static void get_graph(jb_visit *visit, jb_held_graph *graph)
{
	jb_channel *channel = &visit->channel;

	graph->keeps_intact = jb_get_number(channel, true);
	graph->node_count = (jint) jb_get_number(channel, MOST_NODES);
	graph->edge_count = (jint) jb_get_number(channel, MOST_NODES);
	graph->nodes = pecalloc(graph->node_count + 1, sizeof(jb_held_node), true);
	graph->edges = pecalloc(graph->edge_count + 1, 2 * sizeof(jint), true);

	jint count = 0;
	for (; count < graph->node_count && jb_channel_is_sound(channel); count++) {
		get_node(visit, &graph->nodes[count]);
	}
	for (jint i = 0; i < count; i++) {
		if (graph->nodes[i].handle) {
			((jb_held *) graph->nodes[i].handle->wrapper)->is_marked = false;
		}
	}
	jb_get_bytes(channel, graph->edges, 2 * sizeof(jint) * graph->edge_count);
}

bool jb_serve_collect(jb_visit *visit)
{
	bool has_graph = jb_get_number(&visit->channel, true);
	jb_held_graph graph = {0};

	if (has_graph) {
		get_graph(visit, &graph);
	}
	bool is_collected = JB_PERFORM(visit, collect, has_graph ? &graph : NULL) && jb_reply(visit);
	for (jint i = 0; is_collected && i < graph.node_count; i++) {
		jb_put_word(&visit->channel, graph.nodes[i].is_unreachable);
	}
	free(graph.edges);
	free(graph.nodes);
	return is_collected;
}
