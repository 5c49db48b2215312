#include "bridge/memory/heap_graph.h"

#include "bridge/memory/auto_close.h"
#include "bridge/wrappers/wrappers.h"

/* Makes room for element number `count` of an array that starts as NULL, and doubles. */
static void *with_room(void *array, uint32_t count, size_t size)
{
	bool is_full = (count & (count - 1)) == 0;

	return is_full ? safe_perealloc(array, count, 2 * size, 0, true) : array;
}

static uint32_t add_node(jb_heap_graph *graph, jb_node node)
{
	graph->nodes = with_room(graph->nodes, ++graph->node_count, sizeof(jb_node));
	graph->nodes[graph->node_count] = node;
	return graph->node_count;
}

static void add_edge(jb_heap_graph *graph, uint32_t holder, uint32_t held)
{
	uint32_t *forwards = &graph->nodes[holder].first_edge[JB_FORWARDS];
	uint32_t *backwards = &graph->nodes[held].first_edge[JB_BACKWARDS];

	graph->edges = with_room(graph->edges, ++graph->edge_count, sizeof(jb_edge));
	graph->edges[graph->edge_count] = (jb_edge){{held, holder}, {*forwards, *backwards}};
	*forwards = *backwards = graph->edge_count;
}

/* The number of a subject's node, which is added at first sight. */
static uint32_t node_for(jb_heap_graph *graph, jb_node_kind kind, const void *subject, size_t count)
{
	zval *number = zend_hash_index_lookup(&graph->numbers, jb_address_key(subject));

	if (Z_TYPE_P(number) == IS_NULL) {
		jb_node node = {.subject = (void *) subject, .kind = kind, .outside_count = (int64_t) count};
		ZVAL_LONG(number, add_node(graph, node));
	}
	return (uint32_t) Z_LVAL_P(number);
}

static void add_counted_edge(jb_heap_graph *graph, uint32_t holder, uint32_t held)
{
	graph->nodes[held].outside_count--;
	add_edge(graph, holder, held);
}

/* Returns the held node's number. */
static uint32_t hold_counted(jb_heap_graph *graph, uint32_t holder, jb_node_kind kind, void *subject, size_t count)
{
	uint32_t held = count == 1 ? add_node(graph, (jb_node){.subject = subject, .kind = kind, .outside_count = 1})
							   : node_for(graph, kind, subject, count);

	add_counted_edge(graph, holder, held);
	return held;
}

static void hold(jb_heap_graph *graph, uint32_t holder, jb_node_kind kind, zend_refcounted *subject)
{
	hold_counted(graph, holder, kind, subject, GC_REFCOUNT(subject));
}

static void hold_array(jb_heap_graph *graph, uint32_t holder, HashTable *array)
{
	if (array && !(GC_FLAGS(array) & GC_IMMUTABLE) && array != &EG(symbol_table)) {
		hold(graph, holder, JB_NODE_ARRAY, (zend_refcounted *) array);
	}
}

static void hold_value(jb_heap_graph *graph, uint32_t holder, const zval *value)
{
	if (Z_TYPE_P(value) == IS_INDIRECT) {
		value = Z_INDIRECT_P(value);
	}
	if (Z_TYPE_P(value) == IS_OBJECT) {
		hold(graph, holder, JB_NODE_OBJECT, Z_COUNTED_P(value));
	} else if (Z_TYPE_P(value) == IS_REFERENCE) {
		hold(graph, holder, JB_NODE_PHP_REFERENCE, Z_COUNTED_P(value));
	} else if (Z_TYPE_P(value) == IS_ARRAY) {
		hold_array(graph, holder, Z_ARR_P(value));
	}
}

typedef struct {
	jb_heap_graph *graph;
	uint32_t number;
} java_holder;

static void hold_java(void *context, jb_vm *vm, jb_handle *handle)
{
	const java_holder *holder = context;
	uint32_t held = hold_counted(holder->graph, holder->number, JB_NODE_HANDLE, handle, handle->count);

	holder->graph->nodes[held].vm = vm;
}

/* As PHP's own collector reads it. */
static void read_object(jb_heap_graph *graph, uint32_t number, zend_object *object)
{
	java_holder holder = {graph, number};
	zval *values;
	int count;

	jb_auto_close_visit(object, hold_java, &holder);
	const jb_wrapper *wrapper = jb_is_wrapper(object) ? jb_wrapper_of(object) : NULL;
	/* A class that lasts anyway is not worth asking about. */
	if (wrapper && (!jb_wrapper_is_class(wrapper) || jb_mirror_is_unloadable(wrapper->view->mirror))) {
		hold_java(&holder, wrapper->view->vm, wrapper->handle);
	}
	if (!(OBJ_FLAGS(object) & (IS_OBJ_FREE_CALLED | GC_NOT_COLLECTABLE))) {
		hold_array(graph, number, object->handlers->get_gc(object, &values, &count));
		for (int i = 0; i < count; i++) {
			hold_value(graph, number, &values[i]);
		}
	}
}

static void read_node(jb_heap_graph *graph, uint32_t number)
{
	void *subject = graph->nodes[number].subject;
	const jb_callbacks *callbacks = subject;
	const zval *value;

	switch (graph->nodes[number].kind) {
		case JB_NODE_CALLBACKS:
			for (uint32_t i = 0; i < callbacks->count; i++) {
				hold_value(graph, number, &callbacks->items[i].target);
			}
			hold_value(graph, number, &callbacks->object);
			break;
		case JB_NODE_OBJECT:
			read_object(graph, number, subject);
			break;
		case JB_NODE_ARRAY:
			ZEND_HASH_FOREACH_VAL((HashTable *) subject, value) {
				hold_value(graph, number, value);
			}
			ZEND_HASH_FOREACH_END();
			break;
		case JB_NODE_PHP_REFERENCE:
			hold_value(graph, number, &((zend_reference *) subject)->val);
			break;
		default:
			break;
	}
}

typedef struct {
	jb_heap_graph *graph;
	jb_handle **handles;
	uint32_t *numbers; /* of the node that each belongs to */
	uint32_t count;
} tracing;

static bool on_traced(void *context, const void *holder, const void *object, size_t count)
{
	const tracing *trace = context;
	jb_heap_graph *graph = trace->graph;
	uint32_t known_count = graph->node_count;
	uint32_t held = node_for(graph, JB_NODE_COUNTED, object, count);
	size_t index = ((uintptr_t) holder - (uintptr_t) trace->handles) / sizeof(jb_handle *);

	if (index >= trace->count) {
		add_counted_edge(graph, node_for(graph, JB_NODE_COUNTED, holder, 0), held);
	} else if (graph->nodes[trace->numbers[index]].kind == JB_NODE_CALLBACKS) {
		/* The handle is weak, and it is the owner that holds the callbacks. */
		add_edge(graph, held, trace->numbers[index]);
	} else {
		add_counted_edge(graph, trace->numbers[index], held);
	}
	return held > known_count;
}

static void trace_runtime(jb_heap_graph *graph, jb_vm *vm)
{
	tracing trace = {
		.graph = graph,
		.handles = safe_pemalloc(graph->node_count, sizeof(jb_handle *), 1, true),
		.numbers = safe_pemalloc(graph->node_count, sizeof(uint32_t), 1, true),
	};

	for (uint32_t number = 1; number <= graph->node_count; number++) {
		const jb_node *node = &graph->nodes[number];
		if (node->vm == vm) {
			trace.handles[trace.count] =
				node->kind == JB_NODE_CALLBACKS ? ((jb_callbacks *) node->subject)->owner : node->subject;
			trace.numbers[trace.count++] = number;
		}
	}
	JB_ASK(vm, trace, trace.handles, trace.count, on_traced, &trace);
	free(trace.numbers);
	free(trace.handles);
}

static void add_callbacks(void *graph, jb_callbacks *callbacks)
{
	if (callbacks->owner && callbacks->vm->connection.thread) {
		add_node(graph, (jb_node){.subject = callbacks, .vm = callbacks->vm, .kind = JB_NODE_CALLBACKS});
	}
}

void jb_heap_graph_build(jb_heap_graph *graph)
{
	zend_hash_init(&graph->numbers, 0, NULL, NULL, true);
	jb_callbacks_visit(add_callbacks, graph);
	for (uint32_t number = 1; number <= graph->node_count; number++) {
		read_node(graph, number);
	}
	for (jb_vm_kind kind = 0; kind < JB_VM_COUNT; kind++) {
		if (jb_vm_if_attached(kind) && jb_vm_at(kind)->can.counts_references) {
			trace_runtime(graph, jb_vm_at(kind));
		}
	}

	graph->unread = safe_pemalloc(graph->node_count, sizeof(uint32_t), 1, true);
	for (uint32_t number = 1; number <= graph->node_count; number++) {
		if (graph->nodes[number].outside_count != 0) {
			jb_heap_graph_mark(graph, number, JB_FORWARDS);
		}
	}
}

static bool claim(jb_node *node, jb_direction direction)
{
	if (jb_node_is_alive(node) || node->is_marked[direction]) {
		return false;
	}
	node->is_marked[direction] = true;
	return true;
}

void jb_heap_graph_mark(jb_heap_graph *graph, uint32_t number, jb_direction direction)
{
	uint32_t unread_count = 0;

	if (claim(&graph->nodes[number], direction)) {
		graph->unread[unread_count++] = number;
	}
	while (unread_count > 0) {
		const jb_node *node = &graph->nodes[graph->unread[--unread_count]];
		for (uint32_t edge = node->first_edge[direction]; edge; edge = graph->edges[edge].next[direction]) {
			uint32_t reached = graph->edges[edge].end[direction];
			if (claim(&graph->nodes[reached], direction)) {
				graph->unread[unread_count++] = reached;
			}
		}
	}
}

void jb_heap_graph_free(jb_heap_graph *graph)
{
	if (graph->numbers.nTableSize) {
		zend_hash_destroy(&graph->numbers);
	}
	free(graph->unread);
	free(graph->edges);
	free(graph->nodes);
	*graph = (jb_heap_graph){0};
}
