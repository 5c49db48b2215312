/* The table of operations, and those that are about callbacks, threads and heaps. */

#include "jvm/shared/client/classes.h"
#include "jvm/shared/client/members.h"
#include "jvm/shared/client/operations.h"
#include "jvm/shared/client/requests.h"
#include "jvm/shared/client/shared.h"
#include "jvm/shared/client/upcalls.h"
#include "jvm/shared/client/values.h"
#include "jvm/shared/protocol/control.h"

/* Each reservation is as large as all before it, so a request has few. */
#define LEAST_IDS 256
#define MOST_IDS (UINT64_C(1) << 30)

static bool subclass(jb_connection *connection, const char *title, const jb_class_id *supertypes,
	uint32_t supertype_count, const jb_method_name *methods, uint32_t method_count, jb_class_id *id)
{
	const jb_design design = {title, supertypes, supertype_count, methods, method_count};

	return jb_have_link(connection) && jb_class_generate(connection, &design, id);
}

static bool bind_methods(
	jb_connection *connection, jb_class_id id, const jb_method_name *methods, uint32_t count, jb_callback_id callbacks)
{
	jb_channel *channel = JB_QUESTION(connection, JB_ASK_BIND, jb_class_number(connection, id), callbacks);

	jb_put_methods(channel, methods, count);
	return jb_exchange_for_nothing(connection, channel);
}

static bool unbind_methods(jb_connection *connection, jb_class_id id)
{
	return jb_exchange_for_nothing(connection, JB_QUESTION(connection, JB_ASK_UNBIND, jb_class_number(connection, id)));
}

static void reserve_ids(jb_connection *connection)
{
	jb_shared_state *state = jb_shared_state_of(connection);
	uint64_t count = MIN(MAX(state->ids_reserved, LEAST_IDS), MOST_IDS);
	uint64_t first;

	if (jb_exchange_for_word(connection, JB_FURTHER_QUESTION(connection, JB_ASK_RESERVE_IDS, count), &first)
		&& first <= INT64_MAX - count && jb_listen_for_guests(state->link)) {
		state->next_id = (jb_callback_id) first;
		state->ids_left = count;
		state->ids_reserved += count;
	}
}

static jb_callback_id callback_id(jb_connection *connection)
{
	jb_shared_state *state = jb_shared_state_of(connection);
	jb_failure earlier = connection->failure;

	connection->failure = (jb_failure){0};
	if (jb_have_link(connection) && state->ids_left == 0) {
		reserve_ids(connection);
	}
	jb_drop_failure(connection);
	connection->failure = earlier;
	if (state->ids_left == 0) {
		return 0;
	}
	state->ids_left--;
	return state->next_id++;
}

static bool answer(jb_connection *connection, jb_upcall *call, jb_type type, const jb_value *value)
{
	if (!jb_upcall_is_open(connection, call)) {
		return false;
	}
	if (type < JB_PRIMITIVE_COUNT) {
		jb_tell(connection, JB_WORDS(JB_TELL_PRIMITIVE, value->primitive.j));
		return true;
	}
	return jb_exchange_for_nothing(
		connection, jb_begin_with_value(connection, JB_WORDS(JB_ASK_ANSWER, type == JB_TYPE_VOID), value));
}

static void wake_script(jb_connection *connection, bool is_wanted)
{
	const jb_link *link = jb_shared_state_of(connection)->link;

	if (link) {
		link->script.channel.board->is_wanted = is_wanted;
		jb_control_send(link->control, JB_CONTROL_PING);
	}
}

/* The caller's own line may be in the middle of a reply. It asks again soon, so it gets the answer to its last time. */
static bool is_blocked(jb_connection *connection, jb_attachment *thread)
{
	const jb_link *link = jb_shared_state_of(connection)->link;

	if (!link || !jb_control_send(link->control, JB_CONTROL_LOOK)) {
		return false;
	}
	const jb_line *line = thread == jb_script_attachment ? &link->script : (const jb_line *) thread;
	return line->channel.board->is_blocked;
}

/* For a failed question that the script has not asked for, and so could not expect an error from. */
static bool excuse_loss(jb_connection *connection)
{
	if (jb_shared_state_of(connection)->link) {
		return false;
	}
	jb_drop_failure(connection);
	return true;
}

static bool await_jobs(jb_connection *connection, bool *had_any)
{
	*had_any = false;
	if (!jb_still_has_link(connection)) {
		return true;
	}
	jb_channel *channel = JB_FURTHER_QUESTION(connection, JB_ASK_AWAIT_JOBS);
	if (!jb_exchange_waiting(connection, channel)) {
		return false;
	}
	*had_any = jb_get_number(channel, true);
	return jb_end_reply(connection, channel);
}

static void revoke_bequest(jb_connection *connection, uint32_t bequest)
{
	if (jb_still_has_link(connection)) {
		jb_tell(connection, JB_WORDS(JB_TELL_REVOKE, bequest));
	}
}

static bool heap_usage(jb_connection *connection, jb_heap_usage *usage)
{
	jb_channel *channel = jb_still_has_link(connection) ? JB_FURTHER_QUESTION(connection, JB_ASK_HEAP_USAGE) : NULL;

	if (jb_exchange_for_bytes(connection, channel, usage, sizeof(*usage))) {
		return true;
	}
	*usage = (jb_heap_usage){0};
	return excuse_loss(connection);
}

/* A lost handle is left out, as 0. */
static void put_graph(jb_channel *channel, const jb_held_graph *graph)
{
	jb_put_word(channel, graph->keeps_intact);
	jb_put_word(channel, graph->node_count);
	jb_put_word(channel, graph->edge_count);
	for (const jb_held_node *node = graph->nodes; node < graph->nodes + graph->node_count; node++) {
		jb_put_word(channel, node->handle ? jb_shared_handle_of(node->handle)->number : 0);
		jb_put_word(channel, node->owner ? jb_shared_handle_of(node->owner)->number : 0);
	}
	jb_put_bytes(channel, graph->edges, 2 * sizeof(jint) * graph->edge_count);
}

static bool collect(jb_connection *connection, jb_held_graph *graph)
{
	if (!jb_still_has_link(connection)) {
		return true;
	}
	jb_channel *channel = jb_channel_seal(JB_FURTHER_QUESTION(connection, JB_ASK_COLLECT, graph != NULL));
	if (channel && graph) {
		put_graph(channel, graph);
	}
	if (!jb_exchange(connection, channel)) {
		return excuse_loss(connection);
	}
	for (jint i = 0; graph && i < graph->node_count; i++) {
		graph->nodes[i].is_unreachable = jb_get_number(channel, true);
	}
	return jb_end_reply(connection, channel);
}

/* Those for stand-ins and for counted references are left out, as the capabilities say. */
static const jb_operations operations = {
	.connect = jb_shared_connect,
	.disconnect = jb_shared_disconnect,
	.attach = jb_shared_attach,
	.end_request = jb_shared_end_connection_request,
	.find_class = jb_shared_find_class,
	.explain_missing_class = jb_shared_explain_missing_class,
	.count_namesakes = jb_shared_count_namesakes,
	.describe = jb_shared_describe_class,
	.supertypes = jb_shared_supertypes,
	.is_subclass = jb_shared_is_subclass,
	.members = jb_shared_members,
	.initialize = jb_shared_initialize,
	.prepare = jb_shared_prepare,
	.get_field = jb_shared_get_field,
	.set_field = jb_shared_set_field,
	.advance = jb_shared_advance,
	.allocate = jb_shared_allocate,
	.class_object = jb_shared_class_object,
	.class_id = jb_shared_class_id,
	.convert = jb_shared_convert,
	.read_units = jb_shared_read_units,
	.read_throwable = jb_shared_read_throwable,
	.identity = jb_shared_identity_of,
	.is_same = jb_shared_is_same,
	.watch = jb_shared_watch,
	.revive = jb_shared_revive,
	.release = jb_shared_release,
	.new_array = jb_shared_new_array,
	.length = jb_shared_length,
	.get_element = jb_shared_get_element,
	.set_element = jb_shared_set_element,
	.read_region = jb_shared_read_region,
	.write_region = jb_shared_write_region,
	.measure_buffer = jb_shared_measure_buffer,
	.read_buffer = jb_shared_read_buffer,
	.subclass = subclass,
	.bind = bind_methods,
	.unbind = unbind_methods,
	.read_arguments = jb_shared_read_arguments,
	.answer = answer,
	.callback_id = callback_id,
	.natives = jb_shared_natives,
	.wake_script = wake_script,
	.is_blocked = is_blocked,
	.await_jobs = await_jobs,
	.bequeath = jb_shared_bequeath,
	.revoke = revoke_bequest,
	.heap_usage = heap_usage,
	.collect = collect,
};

/* A JVM class never changes. */
static const _Atomic uint32_t generation;

const jb_runtime jb_shared_runtime = {
	.name = "jvm",
	.title = "the JVM",
	.can = {.compiles = true, .guards_access = true, .prints = true},
	.operations = &operations,
	.generation = &generation,
	.collections = &jb_shared_collections,
};
