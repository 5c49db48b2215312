#include "bridge/memory/collector.h"

#include "bridge/memory/auto_close.h"
#include "bridge/memory/heap_graph.h"

#include "zend_fibers.h"

/* Not a local, so that it is freed after memory_limit has jumped out of a collection. */
ZEND_TLS jb_heap_graph graph;

/* Whether the last collection found Java objects that only callbacks hold. */
ZEND_TLS bool had_question;

#define FOR_EACH_NODE(node) \
	for (jb_node *node = graph.nodes ? graph.nodes + 1 : NULL; node && number_of(node) <= graph.node_count; node++)

static uint32_t number_of(const jb_node *node)
{
	return (uint32_t) (node - graph.nodes);
}

static void build_graph(void)
{
	jb_heap_graph_free(&graph);
	jb_heap_graph_build(&graph);
}

/* Returns NULL unless the node is a list of that runtime's callbacks. */
static jb_callbacks *callbacks_in(const jb_node *node, const jb_vm *vm)
{
	return node->kind == JB_NODE_CALLBACKS && node->vm == vm ? node->subject : NULL;
}

/* Whether the runtime has to be asked about a node: it is not known to be alive, and leads to one of its objects. */
static bool is_in_question(const jb_node *node)
{
	return node->is_marked[JB_BACKWARDS];
}

/* Sets `indices`, by node number, for the nodes that it takes. */
static jb_held_graph describe_held(const jb_vm *vm, jint *indices)
{
	jb_held_graph held = {
		.nodes = safe_pemalloc(graph.node_count, sizeof(jb_held_node), 1, true),
		.edges = safe_pemalloc(graph.edge_count, 2 * sizeof(jint), 1, true),
	};

	FOR_EACH_NODE(node) {
		if (is_in_question(node)) {
			indices[number_of(node)] = held.node_count;
			held.nodes[held.node_count++] = (jb_held_node){
				.handle = node->vm == vm && node->kind == JB_NODE_HANDLE ? node->subject : NULL,
				.owner = callbacks_in(node, vm) ? callbacks_in(node, vm)->owner : NULL,
			};
		}
	}
	jint *pair = held.edges;
	for (uint32_t edge = 1; edge <= graph.edge_count; edge++) {
		const uint32_t *ends = graph.edges[edge].end;
		if (is_in_question(&graph.nodes[ends[JB_BACKWARDS]]) && is_in_question(&graph.nodes[ends[JB_FORWARDS]])) {
			*pair++ = indices[ends[JB_BACKWARDS]];
			*pair++ = indices[ends[JB_FORWARDS]];
			held.edge_count++;
		}
	}
	return held;
}

static bool awaits_destructor(zend_object *object)
{
	return !(OBJ_FLAGS(object) & IS_OBJ_DESTRUCTOR_CALLED)
		&& (object->ce->destructor || object->handlers->dtor_obj != zend_objects_destroy_object);
}

/* Whether an object that may be dead has code to run at its end, for which all that it holds must still work. */
static bool has_final_code(const jb_node *node)
{
	return node->kind == JB_NODE_OBJECT && !jb_node_is_alive(node)
		&& (awaits_destructor(node->subject) || jb_auto_close_is_owner(node->subject));
}

typedef struct {
	jb_forcing forcing;
	bool is_forced; /* to collect even if there is nothing to ask */
	bool keeps_intact; /* see jb_held_graph */
} inquiry;

/* Marks what is in question, and returns whether that is worth the asking. */
static bool find_question(const jb_vm *vm, inquiry how)
{
	bool is_worthwhile = false;
	bool concerns_final_code = false;

	FOR_EACH_NODE(node) {
		if (node->vm == vm && node->kind == JB_NODE_HANDLE) {
			jb_heap_graph_mark(&graph, number_of(node), JB_BACKWARDS);
		}
	}
	FOR_EACH_NODE(node) {
		const jb_callbacks *callbacks = is_in_question(node) ? callbacks_in(node, vm) : NULL;
		is_worthwhile |= callbacks && (how.forcing > JB_FORCE_FOR_NEW_OBJECTS || !callbacks->was_questioned);
		concerns_final_code |= is_in_question(node) && has_final_code(node);
	}
	return is_worthwhile && (concerns_final_code || !how.keeps_intact);
}

/* Marks as alive the callbacks of a runtime that cannot be traced, unless it finds their owner unreachable. */
static void ask_runtime(jb_vm *vm, inquiry how)
{
	bool asks = find_question(vm, how);
	jint *indices = safe_pemalloc(graph.node_count + 1, sizeof(jint), 0, true);
	jb_held_graph held = describe_held(vm, indices);

	held.keeps_intact = how.keeps_intact;
	had_question = how.keeps_intact ? had_question : held.node_count > 0;
	if (asks || how.is_forced) {
		JB_ASK(vm, collect, asks ? &held : NULL);
	}
	FOR_EACH_NODE(node) {
		bool is_unreachable = is_in_question(node) && held.nodes[indices[number_of(node)]].is_unreachable;
		if (callbacks_in(node, vm) && !is_unreachable) {
			jb_heap_graph_mark(&graph, number_of(node), JB_FORWARDS);
		}
	}
	free(held.edges);
	free(held.nodes);
	free(indices);
}

static void ask_runtimes(inquiry how)
{
	for (jb_vm_kind kind = 0; kind < JB_VM_COUNT; kind++) {
		if (jb_vm_if_attached(kind) && !jb_vm_at(kind)->can.counts_references) {
			ask_runtime(jb_vm_at(kind), how);
		}
	}
}

/* Frees the dead callbacks that no final code can need. Returns whether any object may have such code. */
static bool free_dead_callbacks(inquiry how)
{
	HashTable ids;
	zend_ulong id;
	bool may_have_final_code = false;

	build_graph();
	FOR_EACH_NODE(node) {
		if (has_final_code(node)) {
			may_have_final_code = true;
			jb_heap_graph_mark(&graph, number_of(node), JB_FORWARDS);
		}
	}
	ask_runtimes(how);

	/* Freeing runs PHP code, which may change the heap, so the graph goes first. */
	zend_hash_init(&ids, 0, NULL, NULL, false);
	FOR_EACH_NODE(node) {
		if (node->kind == JB_NODE_CALLBACKS && !jb_node_is_alive(node)) {
			zend_hash_index_add_empty_element(&ids, ((jb_callbacks *) node->subject)->id);
		}
	}
	jb_heap_graph_free(&graph);
	ZEND_HASH_FOREACH_NUM_KEY(&ids, id) {
		jb_callbacks_free((jb_callback_id) id);
	}
	ZEND_HASH_FOREACH_END();
	zend_hash_destroy(&ids);
	jb_callbacks_sweep();
	return may_have_final_code;
}

/* Adds a reference to each dead object that has final code. Returns whether one of them is a destructor. */
static bool gather_dying(HashTable *objects, jb_forcing forcing)
{
	bool has_destructor = false;
	zval object;

	build_graph();
	ask_runtimes((inquiry){.forcing = forcing, .keeps_intact = true});
	FOR_EACH_NODE(node) {
		if (has_final_code(node)) {
			has_destructor |= awaits_destructor(node->subject);
			ZVAL_OBJ_COPY(&object, node->subject);
			zend_hash_next_index_insert_new(objects, &object);
		}
	}
	jb_heap_graph_free(&graph);
	return has_destructor;
}

/*
 * Runs the destructors in dead cycles. Only if there are none does it make their closing calls, since a destructor may
 * revive its object. Returns whether it ran anything, and whether there may be more.
 */
static bool run_final_code(jb_forcing forcing, bool *has_more)
{
	HashTable objects;
	const zval *value;

	zend_hash_init(&objects, 0, NULL, ZVAL_PTR_DTOR, false);
	bool destructs = gather_dying(&objects, forcing);
	bool has_run = zend_hash_num_elements(&objects) > 0;

	*has_more = false;
	ZEND_HASH_FOREACH_VAL(&objects, value) {
		zend_object *object = Z_OBJ_P(value);
		if (!destructs) {
			jb_auto_close_now(object);
		} else if (awaits_destructor(object)) {
			GC_ADD_FLAGS(object, IS_OBJ_DESTRUCTOR_CALLED);
			object->handlers->dtor_obj(object);
		}
		*has_more |= jb_auto_close_is_owner(object);
	}
	ZEND_HASH_FOREACH_END();
	zend_hash_destroy(&objects);
	return has_run;
}

static void collect_across(jb_forcing forcing, bool is_forced)
{
	bool has_more;

	if (!free_dead_callbacks((inquiry){forcing, is_forced, false}) || !run_final_code(forcing, &has_more)) {
		return;
	}
	if (has_more && !EG(exception)) {
		run_final_code(JB_FORCE_FOR_OBJECTS, &has_more);
	}
	free_dead_callbacks((inquiry){.forcing = JB_FORCE_FOR_OBJECTS});
}

static void collect_runtimes(bool is_forced)
{
	for (jb_vm_kind kind = 0; kind < JB_VM_COUNT; kind++) {
		jb_vm *vm = jb_vm_if_attached(kind);
		if (vm && (is_forced || vm->can.counts_references)) {
			JB_ASK(vm, collect, NULL);
		}
	}
}

static void note_questioned(void *unused, jb_callbacks *callbacks)
{
	callbacks->was_questioned = true;
}

/* Each side first frees what it can alone, as its garbage would count as holding the other's. */
int jb_collect(jb_forcing forcing, int (*collect_php)(void))
{
	int count = collect_php();
	bool is_forced =
		forcing == JB_FORCE_ALWAYS || (forcing == JB_FORCE_FOR_CALLBACKS && jb_callbacks_await_collection());

	/* If the JVM is unlikely to be asked anything, it collects first, so that the graph leaves out what that frees. */
	bool forces_first = is_forced && !had_question;
	collect_runtimes(forces_first);
	jb_callbacks_sweep();

	zend_fiber_switch_block();
	collect_across(forcing, is_forced && !forces_first);
	zend_fiber_switch_unblock();
	jb_callbacks_visit(note_questioned, NULL);

	count += collect_php();
	collect_runtimes(false);
	return count;
}

void jb_collector_end_request(void)
{
	jb_heap_graph_free(&graph);
}
