#include "bridge/collector.h"

#include "bridge/auto_close.h"
#include "bridge/heap_graph.h"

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
				.reference = node->vm == vm && node->kind == JB_NODE_JAVA_REFERENCE ? node->subject : NULL,
				.owner =
					node->vm == vm && node->kind == JB_NODE_CALLBACKS ? ((jb_callbacks *) node->subject)->owner : NULL,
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

/* Marks as alive the callbacks of a runtime that cannot be traced, unless it finds their owner unreachable. */
static void ask_runtime(jb_vm *vm, bool is_forced)
{
	FOR_EACH_NODE(node) {
		if (node->vm == vm && node->kind == JB_NODE_JAVA_REFERENCE) {
			jb_heap_graph_mark(&graph, number_of(node), JB_BACKWARDS);
		}
	}
	jint *indices = safe_pemalloc(graph.node_count + 1, sizeof(jint), 0, true);
	jb_held_graph held = describe_held(vm, indices);
	had_question = held.node_count > 0;
	if (had_question || is_forced) {
		vm->runtime->collect(vm->env, had_question ? &held : NULL);
	}
	FOR_EACH_NODE(node) {
		bool is_unreachable = is_in_question(node) && held.nodes[indices[number_of(node)]].is_unreachable;
		if (node->vm == vm && node->kind == JB_NODE_CALLBACKS && !is_unreachable) {
			jb_heap_graph_mark(&graph, number_of(node), JB_FORWARDS);
		}
	}
	free(held.edges);
	free(held.nodes);
	free(indices);
}

static bool awaits_destructor(zend_object *object)
{
	return !(OBJ_FLAGS(object) & IS_OBJ_DESTRUCTOR_CALLED)
		&& (object->ce->destructor || object->handlers->dtor_obj != zend_objects_destroy_object);
}

/* Adds a reference to each dead object that passes the test. */
static void gather_dead(HashTable *objects, bool (*test)(zend_object *object))
{
	zval value;

	FOR_EACH_NODE(node) {
		if (node->kind == JB_NODE_OBJECT && !jb_node_is_alive(node) && test(node->subject)) {
			ZVAL_OBJ_COPY(&value, node->subject);
			zend_hash_next_index_insert_new(objects, &value);
		}
	}
}

/* A destructor may revive whatever has died with it. What was dead at the last collection too is out of its reach. */
static void spare_the_newly_dead(void)
{
	FOR_EACH_NODE(node) {
		if (node->kind == JB_NODE_CALLBACKS && !((jb_callbacks *) node->subject)->was_dead) {
			jb_heap_graph_mark(&graph, number_of(node), JB_FORWARDS);
		}
	}
}

/* What a collection has to do once the graph is gone, since any PHP code may change the heap. */
typedef struct {
	HashTable to_destruct;
	HashTable to_close;
	HashTable to_free; /* handles, as keys */
} verdict;

static void reach_verdict(verdict *dead)
{
	gather_dead(&dead->to_destruct, awaits_destructor);
	FOR_EACH_NODE(node) {
		if (node->kind == JB_NODE_CALLBACKS) {
			jb_callbacks *callbacks = node->subject;
			callbacks->was_dead = callbacks->is_dead;
			callbacks->is_dead = !jb_node_is_alive(node);
		}
	}
	if (zend_hash_num_elements(&dead->to_destruct) > 0) {
		spare_the_newly_dead();
	}
	gather_dead(&dead->to_close, jb_auto_close_is_owner);
	FOR_EACH_NODE(node) {
		if (node->kind == JB_NODE_CALLBACKS && !jb_node_is_alive(node)) {
			zend_hash_index_add_empty_element(&dead->to_free, ((jb_callbacks *) node->subject)->handle);
		}
	}
}

/* The callbacks go last, as destructors and closing calls may still run them. */
static void carry_out(verdict *dead)
{
	const zval *value;
	zend_ulong handle;

	ZEND_HASH_FOREACH_VAL(&dead->to_destruct, value) {
		if (awaits_destructor(Z_OBJ_P(value))) {
			GC_ADD_FLAGS(Z_OBJ_P(value), IS_OBJ_DESTRUCTOR_CALLED);
			Z_OBJ_HT_P(value)->dtor_obj(Z_OBJ_P(value));
		}
	}
	ZEND_HASH_FOREACH_END();
	ZEND_HASH_FOREACH_VAL(&dead->to_close, value) {
		jb_auto_close_now(Z_OBJ_P(value));
	}
	ZEND_HASH_FOREACH_END();
	ZEND_HASH_FOREACH_NUM_KEY(&dead->to_free, handle) {
		jb_callbacks_free((jb_callback_handle) handle);
	}
	ZEND_HASH_FOREACH_END();
}

/* Returns whether it ran destructors. */
static bool collect_across(bool is_forced)
{
	verdict dead;

	zend_hash_init(&dead.to_destruct, 0, NULL, ZVAL_PTR_DTOR, false);
	zend_hash_init(&dead.to_close, 0, NULL, ZVAL_PTR_DTOR, false);
	zend_hash_init(&dead.to_free, 0, NULL, NULL, false);

	jb_heap_graph_free(&graph);
	jb_heap_graph_build(&graph);
	for (jb_vm_kind kind = 0; kind < JB_VM_COUNT; kind++) {
		if (jb_vms[kind] && jb_vms[kind]->env && !jb_vms[kind]->runtime->trace) {
			ask_runtime(jb_vms[kind], is_forced);
		}
	}
	reach_verdict(&dead);
	jb_heap_graph_free(&graph);

	bool ran_destructors = zend_hash_num_elements(&dead.to_destruct) > 0;
	carry_out(&dead);
	zend_hash_destroy(&dead.to_free);
	zend_hash_destroy(&dead.to_close);
	zend_hash_destroy(&dead.to_destruct);
	return ran_destructors;
}

static void collect_runtimes(bool is_forced)
{
	for (jb_vm_kind kind = 0; kind < JB_VM_COUNT; kind++) {
		jb_vm *vm = jb_vms[kind];
		if (vm && vm->env && (is_forced || vm->runtime->trace)) {
			vm->runtime->collect(vm->env, NULL);
		}
	}
}

/* Each side first frees what it can alone, as its garbage would count as holding the other's. */
jb_collection jb_collect(jb_forcing forcing, int (*collect_php)(void))
{
	jb_collection done = {.cycle_members = collect_php()};
	bool is_forced = forcing == JB_FORCE_ALWAYS || (forcing == JB_FORCE_FOR_CALLBACKS && jb_callbacks_await_collection());

	/* If the JVM is unlikely to be asked anything, it collects first, so that the graph leaves out what that frees. */
	bool forces_first = is_forced && !had_question;
	collect_runtimes(forces_first);
	jb_callbacks_sweep();

	zend_fiber_switch_block();
	done.ran_destructors = collect_across(is_forced && !forces_first);
	zend_fiber_switch_unblock();

	jb_callbacks_sweep();
	done.cycle_members += collect_php();
	collect_runtimes(false);
	return done;
}

void jb_collector_end_request(void)
{
	jb_heap_graph_free(&graph);
}
